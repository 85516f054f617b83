/** What a batch of questions will cost in waiting, to be shown before it starts. */
export interface BatchEstimate {
  /** Questions in 15 minutes; null where the deployment has no budget. */
  rate: number | null;
  /** Until the last question may be sent. The time that answers take comes on top. */
  waitMs: number;
  /** The document repository's limit is what makes it take that long. */
  byFilesLimit?: true;
}

/** Why bulk work waits: a budget or a limit, another batch's question, or the server's 429. */
export interface BatchWait {
  reason: 'budget' | 'files-limit' | 'gateway-limit' | 'busy' | 'rate-limited';
  /** Epoch milliseconds. */
  until: number;
}

export const budgetWindowMs = 15 * 60 * 1000;
