import type { Envelope } from './envelope';
import type { Span } from './finding';
import type { Frame } from './frame';

/** What the citizen has in front of them after the first `frameCount` frames. */
export interface Screen {
  frameCount: number;
  text: string;
  envelope: Envelope | null;
}

export const blankScreen: Screen = { frameCount: 0, text: '', envelope: null };

/** The one fold from frames to the screen. Pass an earlier screen of the same frames to go on from it. */
export function screenAfter(
  frames: readonly Frame[],
  frameCount = frames.length,
  earlier = blankScreen,
): Screen {
  const from = earlier.frameCount <= frameCount ? earlier : blankScreen;
  const added = frames.slice(from.frameCount, frameCount);
  const translation = lastTranslation(added);
  // Joined at once: text that grows piece by piece keeps a link in memory for each piece.
  const pieces = (translation < 0 ? added : added.slice(translation)).map((frame) => frame.text);
  return {
    frameCount: Math.min(frameCount, frames.length),
    text: (translation < 0 ? from.text : '') + pieces.join(''),
    envelope: added.findLast((frame) => frame.envelope)?.envelope ?? from.envelope,
  };
}

const lastTranslation = (frames: readonly Frame[]) =>
  frames.findLastIndex((frame) => frame.kind === 'translation');

const firstShownFrame = (frames: readonly Frame[]) => Math.max(0, lastTranslation(frames));

/** Where a frame's text stands in the answer; null if it has none, or a translation replaced it. */
export function spanOfFrame(frames: readonly Frame[], index: number): Span | null {
  const length = frames[index]?.text.length;
  if (!length || index < firstShownFrame(frames)) return null;
  const end = screenAfter(frames, index + 1).text.length;
  return { start: end - length, end };
}

/** Indexes of the frames that carried any part of these spans, which must be in ascending order. */
export function framesOfSpans(frames: readonly Frame[], spans: readonly Span[]): number[] {
  const found: number[] = [];
  let start = 0;
  let next = 0;
  for (let index = firstShownFrame(frames); index < frames.length; index++) {
    const end = start + (frames[index]?.text.length ?? 0);
    while ((spans[next]?.end ?? Infinity) <= start) next++;
    const span = spans[next];
    if (!span) break;
    if (end > start && span.start < end) found.push(index);
    start = end;
  }
  return found;
}
