import type { Envelope } from './envelope';
import type { Finding, Verdict } from './finding';
import type { Dialect, Frame } from './frame';
import { definePhrases } from './phrase';
import type { Problem } from './problem';
import type { Question, Route } from './question';
import type { RecordedRequest, ResponseHead } from './recording';
import type { TurnSupport } from './support';

export const outcomes = [
  'complete',
  'empty',
  'cut',
  'failed',
  'stalled',
  'cancelled',
  'interrupted',
] as const;
export type Outcome = (typeof outcomes)[number];

export const outcomeLabels = definePhrases('outcome', {
  complete: 'Complete',
  empty: 'Empty answer',
  cut: 'Cut off',
  failed: 'Failed',
  stalled: 'Stalled',
  cancelled: 'Stopped',
  interrupted: 'Interrupted',
});

/** Milliseconds since the request was sent. */
export interface Timing {
  headersMs: number | null;
  firstTextMs: number | null;
  envelopeMs: number | null;
  totalMs: number;
  /** The longest wait between two pieces of text, and the frame that ended it. */
  longestGap: { ms: number; frame: number } | null;
}

/** What the protocol alone says about a recording. */
export interface DecodedTurn {
  startedAt: number | null;
  request: RecordedRequest | null;
  response: ResponseHead | null;
  /** Read back from the request. */
  question: Question | null;
  route: Route | null;
  traceId: string | null;
  queryId: string | null;
  /** A deployment's record of a query, not a reply: its English text, with no stream. */
  stored?: true;
  dialect: Dialect | null;
  frames: Frame[];
  keepAlives: number;
  answer: string;
  envelope: Envelope | null;
  /** Null while the turn runs. */
  outcome: Outcome | null;
  /** Why the outcome is not `complete`. */
  problem: Problem | null;
}

export interface Turn extends DecodedTurn {
  /** Null where the recording has no times. */
  timing: Timing | null;
  /** Most important first. */
  findings: Finding[];
  verdict: Verdict;
  /** Absent until its answer has been checked against its sources. */
  support?: TurnSupport;
}
