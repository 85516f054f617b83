import { budgetWindowMs } from '#contract/batch';

/** A batch's question, a call to the files route, or any other bulk read. */
export type CallKind = 'question' | 'file' | 'read';

export interface Limit {
  calls: number;
  windowMs: number;
}

export interface PastCall {
  kind: CallKind;
  fileCalls: number;
  ageMs: number;
}

export interface WantedCall extends Pick<PastCall, 'kind' | 'fileCalls'> {
  /** Questions in 15 minutes. Null where the deployment is not paced at all. */
  rate: number | null;
}

export const longestWindowMs = 60 * 60_000;

const kongLimits: Limit[] = [
  { calls: 1000, windowMs: 60_000 },
  { calls: 10_000, windowMs: longestWindowMs },
];

/** The rest of a limit is left to citizens. */
export const ourShareOf = ({ calls, windowMs }: Limit): Limit => ({
  calls: Math.max(1, Math.ceil(calls / 3) - 1),
  windowMs,
});

/** How long until `cost` more fits into a limit. A cost above the limit goes once nothing else counts. */
function waitFor(limit: Limit, cost: number, past: PastCall[], costOf: (call: PastCall) => number) {
  let spent = cost;
  for (const call of past) {
    if (call.ageMs >= limit.windowMs) break;
    spent += costOf(call);
    if (spent > limit.calls && costOf(call) > 0) return limit.windowMs - call.ageMs;
  }
  return 0;
}

/** How long a call must wait, by each budget that holds for it. `past` has the newest first. */
export function budgetWaits(wanted: WantedCall, past: PastCall[], filesLimit: Limit | null) {
  const { kind, rate, fileCalls } = wanted;
  if (rate === null) return { budget: 0, 'files-limit': 0, 'gateway-limit': 0 };
  const isQuestion = (call: PastCall) => Number(call.kind === 'question');
  const gatewayWaits = kongLimits.map((limit) => waitFor(ourShareOf(limit), 1, past, () => 1));
  return {
    budget:
      kind === 'question'
        ? waitFor({ calls: rate, windowMs: budgetWindowMs }, 1, past, isQuestion)
        : 0,
    'files-limit':
      filesLimit && fileCalls > 0
        ? waitFor(ourShareOf(filesLimit), fileCalls, past, (call) => call.fileCalls)
        : 0,
    'gateway-limit': kind === 'question' ? 0 : Math.max(...gatewayWaits),
  };
}

/** Until the last of `count` more calls may go, where each of `ages` has used one place. */
export function waitForLast({ calls, windowMs }: Limit, ages: number[], count: number): number {
  if (count === 0) return 0;
  const inItsPlace = ages[calls - 1 - ((count - 1) % calls)] ?? windowMs;
  return Math.floor((count - 1) / calls) * windowMs + Math.max(0, windowMs - inItsPlace);
}
