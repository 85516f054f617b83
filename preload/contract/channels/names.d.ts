/**
 * The names in index.ts, filled in by the build. The bridge and main listen on them before the
 * schemas have loaded, which would delay every start.
 */
declare const CHANNELS: {
  calls: (keyof typeof import('./index').calls)[];
  events: import('./index').EventName[];
  pathCall: typeof import('./index').pathCall;
};
