import type { Problem } from './problem';
import type { ProductId } from './product';

/** Milliseconds since the request was sent; null where the source has no times. */
export type Moment = number | null;

/** A POST as it was sent, less its credentials. Header names are lower case. */
export interface RecordedRequest {
  url: string;
  headers: Record<string, string>;
  body: string;
}

export interface ResponseHead {
  status: number;
  headers: Record<string, string>;
  atMs: Moment;
}

export interface Read {
  atMs: Moment;
  bytes: Uint8Array;
}

export interface Ending {
  /**
   * `closed`: the bytes ended, or the console hung up on a settled reply. `dropped`: the
   * connection broke during the reply. `failed`: there is no reply to read, for the reason in
   * `problem`. The rest are the outcomes of the same names.
   */
  kind: 'closed' | 'dropped' | 'failed' | 'stalled' | 'cancelled' | 'interrupted';
  atMs: Moment;
  problem?: Problem;
}

/** What a citizen said of an answer. A rating is from 1 to 5. */
export interface Feedback {
  rating: number | null;
  comment: string;
}

/** What happened on the wire. All else that the console shows of a turn is derived from this. */
export interface Recording {
  /** Epoch milliseconds. */
  startedAt: number | null;
  /** What the deployment was set up as; absent for imports. Stock OPEA sends no envelope. */
  product?: ProductId;
  /** Null for a raw stream file, which holds only the reply. */
  request: RecordedRequest | null;
  response: ResponseHead | null;
  reads: Read[];
  /** Null while the turn runs. */
  ending: Ending | null;
  /** Only a stored query has it. */
  feedback?: Feedback;
}
