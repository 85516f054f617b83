import type { Finding, Span } from '#contract/finding';
import type { Frame } from '#contract/frame';
import type { Phrase } from '#contract/phrase';
import type { Recording } from '#contract/recording';
import { framesOfSpans } from '#contract/screen';
import type { Turn } from '#contract/turn';

export type Evidence = Omit<Turn, 'findings' | 'verdict'> & Pick<Recording, 'product' | 'feedback'>;

type Place = Pick<Finding, 'frames' | 'spans'>;

/** What a rule found. It names a basis or an owner only where they differ from its rule's. */
export type Hit = Place &
  Pick<Finding, 'message' | 'nextStep'> &
  Partial<Pick<Finding, 'basis' | 'owner'>>;

/** One kind of finding. `diagnose.ts` ranks the rules. */
export interface Rule extends Pick<Finding, 'code' | 'severity' | 'basis' | 'owner'> {
  /** Its name in two or three words. */
  label: Phrase;
  /** A turn that this finding leads is listed under its label, instead of as "1 warning". */
  labelsTurn?: true;
  /** Looks at a turn that has ended. */
  find: (turn: Evidence) => Hit | null;
}

export const inAnswer = (turn: Pick<Evidence, 'frames'>, spans: Span[]): Place => ({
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
