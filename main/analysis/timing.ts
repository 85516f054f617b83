import type { Frame } from '#contract/frame';
import type { Recording } from '#contract/recording';
import type { Timing } from '#contract/turn';

function longestGapOf(frames: readonly Frame[]): Timing['longestGap'] {
  let longest: Timing['longestGap'] = null;
  let previous: number | null = null;
  frames.forEach(({ atMs, kind, text }, frame) => {
    // A translation comes after the whole answer, so the wait for it is no gap within it.
    if (text === '' || kind === 'translation' || atMs === null) return;
    if (previous !== null && atMs - previous > (longest?.ms ?? -1)) {
      longest = { ms: atMs - previous, frame };
    }
    previous = atMs;
  });
  return longest;
}

/** Null where the recording has no times. */
export function timingOf(recording: Recording, frames: readonly Frame[]): Timing | null {
  const headersMs = recording.response?.atMs ?? null;
  const last = frames.at(-1);
  const endFrameMs = last?.kind === 'end' ? last.atMs : null;
  const totalMs = endFrameMs ?? recording.ending?.atMs ?? recording.reads.at(-1)?.atMs ?? headersMs;
  if (totalMs === null) return null;
  return {
    headersMs,
    firstTextMs: frames.find((frame) => frame.text !== '')?.atMs ?? null,
    envelopeMs: frames.findLast((frame) => frame.envelope)?.atMs ?? null,
    totalMs,
    longestGap: longestGapOf(frames),
  };
}
