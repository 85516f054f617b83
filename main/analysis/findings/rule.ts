import type { Finding, Span } from '#contract/finding';
import type { Frame } from '#contract/frame';
import type { Phrase } from '#contract/phrase';
import type { Recording } from '#contract/recording';
import { framesOfSpans } from '#contract/screen';
import type { Turn } from '#contract/turn';
import { oncePer } from '../text/read-text';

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

/** Nearly all frames only carry text, so the rest are picked out once for all rules. */
const signalsOf = oncePer(({ frames }: Evidence) => {
  const signals: [index: number, frame: Frame][] = [];
  frames.forEach((frame, index) => {
    const { kind, envelope, error, outOfTokens } = frame;
    if (kind !== 'text' || envelope || error || outOfTokens) signals.push([index, frame]);
  });
  return signals;
});

/** The frames that show something, among those that are more than a piece of the answer. */
export const inSignals = (turn: Evidence, shows: (frame: Frame) => boolean): Place => ({
  frames: signalsOf(turn).flatMap(([index, frame]) => (shows(frame) ? index : [])),
  spans: [],
});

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
