import type { Turn } from '#contract/turn';

export type Alignment = 'request' | 'first-text';

/** One turn's events, as positions on the shared clock. */
export interface Track {
  /** Where its request was sent. */
  start: number;
  /** A position for each frame, strictly ascending. */
  arrivals: Float64Array;
  end: number;
}

/** The one clock of a replay. */
export interface Timeline {
  /** Frames, where a recording has no times: none are made up for it. */
  unit: 'ms' | 'frames';
  tracks: Track[];
  start: number;
  end: number;
}

export interface Pace {
  speed: number;
  skipWaiting: boolean;
}

type Played = Pick<Turn, 'frames' | 'timing' | 'outcome'>;

/** Frames that came in one read are set this far apart, so that each is a step of its own. */
const tick = 1e-6;
const framesPerSecond = 20;
/** What is left of a wait when waiting is skipped. */
const shortestWaitMs = 150;

export const hasTimes = ({ frames, timing, outcome }: Played) =>
  (timing !== null || outcome === null) && frames.every(({ atMs }) => atMs !== null);

function trackOf(moments: number[], totalMs: number, start: number): Track {
  const arrivals = new Float64Array(moments.length);
  moments.reduceRight(
    (next, moment, index) => (arrivals[index] = Math.min(start + moment, next - tick)),
    Infinity,
  );
  return { start, arrivals, end: start + Math.max(totalMs, moments.at(-1) ?? 0) };
}

export function timelineOf(turns: readonly Played[], alignment: Alignment): Timeline {
  const timed = turns.every(hasTimes);
  const streams = turns.map(({ frames, timing }) => {
    const moments = frames.map(({ atMs }, index) => (timed ? (atMs ?? 0) : index + 1));
    const firstText = moments[frames.findIndex(({ text }) => text !== '')];
    const anchor = alignment === 'first-text' ? firstText : undefined;
    return { moments, anchor, totalMs: timed ? (timing?.totalMs ?? 0) : 0 };
  });
  const latest = Math.max(0, ...streams.map(({ anchor }) => anchor ?? 0));
  const tracks = streams.map(({ moments, anchor = latest, totalMs }) =>
    trackOf(moments, totalMs, latest - anchor),
  );
  return {
    unit: timed ? 'ms' : 'frames',
    tracks,
    start: Math.min(0, ...tracks.map(({ arrivals }) => (arrivals[0] ?? Infinity) - tick)),
    end: Math.max(0, ...tracks.map(({ end }) => end)),
  };
}

/** How many of a track's frames have arrived by this position. */
export function framesBy({ arrivals }: Track, position: number): number {
  let [low, high] = [0, arrivals.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((arrivals[middle] ?? Infinity) <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const within = ({ start, end }: Timeline, position: number) =>
  Math.min(Math.max(position, start), end);

/** The next arrival on either side, or else the end. */
export const stepForward = ({ tracks, end }: Timeline, position: number) =>
  Math.min(end, ...tracks.map((track) => track.arrivals[framesBy(track, position)] ?? end));

/** The arrival before the latest one, or else the start. */
export function stepBack({ tracks, start }: Timeline, position: number): number {
  const latestBy = (limit: number) =>
    Math.max(start, ...tracks.map((track) => track.arrivals[framesBy(track, limit) - 1] ?? start));
  return latestBy(latestBy(position) - tick / 2);
}

/** Where so many milliseconds of play at normal speed lead, forwards or back. */
export const shifted = (timeline: Timeline, position: number, ms: number) =>
  within(timeline, position + (timeline.unit === 'ms' ? ms : (ms / 1000) * framesPerSecond));

/** Where playing on for `elapsedMs` leads. */
export function advance(timeline: Timeline, position: number, elapsedMs: number, pace: Pace) {
  const skips = pace.skipWaiting && timeline.unit === 'ms';
  const from = skips
    ? Math.max(position, stepForward(timeline, position) - shortestWaitMs)
    : position;
  return shifted(timeline, from, elapsedMs * pace.speed);
}
