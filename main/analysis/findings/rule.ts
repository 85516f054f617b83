import type { Finding, Span } from '#contract/finding';
import type { Frame } from '#contract/frame';
import type { Recording } from '#contract/recording';
import { framesOfSpans } from '#contract/screen';
import type { Turn } from '#contract/turn';

export type Evidence = Omit<Turn, 'findings' | 'verdict'> & Pick<Recording, 'product'>;

/** Looks for one finding in a turn that has ended. */
export type Check = (turn: Evidence) => Finding | null;

type Place = Pick<Finding, 'frames' | 'spans'>;

export const inAnswer = (turn: Evidence, spans: Span[]): Place => ({
  frames: framesOfSpans(turn.frames, spans),
  spans,
});

export function inFrames(turn: Evidence, shows: (frame: Frame, index: number) => boolean): Place {
  const frames: number[] = [];
  turn.frames.forEach((frame, index) => {
    if (shows(frame, index)) frames.push(index);
  });
  return { frames, spans: [] };
}

/** The frame of the envelope that counts: the last. */
export const inEnvelope = (turn: Evidence): Place => ({
  frames: turn.envelope ? [turn.frames.findLastIndex((frame) => frame.envelope)] : [],
  spans: [],
});

export const spansOf = (text: string, pattern: RegExp): Span[] =>
  Array.from(text.matchAll(pattern), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
