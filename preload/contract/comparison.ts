import type { FindingCode, Span, Tone } from './finding';
import type { Words } from './phrase';
import type { Outcome } from './turn';

export type SourceChange = 'lost' | 'gained' | 'moved' | 'same';

/** Ranks count from 1. Null: the side does not cite the source, or sent no score. */
export interface SourceRow {
  name: string;
  change: SourceChange;
  rankA: number | null;
  rankB: number | null;
  scoreA: number | null;
  scoreB: number | null;
}

/** `delta` is B less A, where both are known. */
export interface Delta {
  a: number | null;
  b: number | null;
  delta: number | null;
}

export type RequestField =
  'route' | 'question' | 'history' | 'language' | 'labels' | 'stream' | 'overrides';

/** `a` and `b` are written for people. */
export interface RequestDifference {
  field: RequestField;
  a: Words;
  b: Words;
}

/** A figure as each answer writes it; null on the side that has nothing in its place. */
export interface FigureChange {
  a: string | null;
  b: string | null;
}

export interface Wording {
  /** Into A's answer, ascending. */
  removed: Span[];
  /** Into B's answer, ascending. */
  added: Span[];
  /** Answers too long or too unlike to compare by word are compared by sentence, or as one block. */
  grain: 'word' | 'sentence' | 'block';
}

export interface Comparison {
  tone: Tone;
  /** "The sources changed." */
  headline: Words;
  /** What changed, and whether the requests were alike. */
  detail: Words;
  /** Lost, gained, moved, then the same. Null where a side has no envelope. */
  sources: SourceRow[] | null;
  scores: Record<'confidence' | 'retrievalConfidence' | 'selfConfidence', Delta>;
  timing: Record<'firstTextMs' | 'totalMs', Delta>;
  outcome: { a: Outcome | null; b: Outcome | null };
  findings: { gained: FindingCode[]; lost: FindingCode[] };
  /** Null where a side has no request. */
  requests: RequestDifference[] | null;
  figures: FigureChange[];
  /** Set where the answers are in different languages. No wording is marked then. */
  languages: { a: string; b: string } | null;
  wording: Wording;
}

export interface StableSource {
  name: string;
  /** How many runs cited it. */
  cited: number;
  /** Its rank in each run that had an envelope; null where that run did not cite it. */
  ranks: (number | null)[];
}

/** How steady the sources of a repeated question are. */
export interface SourceStability {
  /** Runs that had an envelope. The others say nothing about sources. */
  runs: number;
  runsWithoutEnvelope: number;
  /** The most often cited first. */
  sources: StableSource[];
}
