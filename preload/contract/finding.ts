import { definePhrases, type Words } from './phrase';

/** The stable kebab-case name of a rule in `main/analysis/findings`. */
export type FindingCode = string;

export type Severity = 'fault' | 'warning' | 'minor';

/** Who acts on a finding. */
export const ownerNames = definePhrases('owner', {
  platform: 'platform team',
  content: 'content team',
  network: 'network team',
  support: 'support',
});
export type Owner = keyof typeof ownerNames;

/** Offsets into an answer's text, in UTF-16 units; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface Finding {
  code: FindingCode;
  severity: Severity;
  basis: 'observed' | 'suspected';
  /** One plain sentence. */
  message: Words;
  /** Indexes of the frames that show it, ascending, from 0. People see them numbered from 1. */
  frames: number[];
  /** The parts of the answer to highlight. */
  spans: Span[];
  owner: Owner;
  nextStep: Words;
}

export type Tone = 'good' | 'warning' | 'fault' | 'neutral';

/** The outcome and the ranked findings, boiled down. */
export interface Verdict {
  tone: Tone;
  /** Two or three words for a list: "Complete", "Cut off", "1 fault". */
  label: Words;
  headline: Words;
  nextStep: Words | null;
}
