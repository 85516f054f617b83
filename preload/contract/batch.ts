/** What a batch of questions will cost in waiting, to be shown before it starts. */
export interface BatchEstimate {
  /** Questions in 15 minutes; null where the deployment has no budget. */
  rate: number | null;
  /** Until the last question may be sent. The time that answers take comes on top. */
  waitMs: number;
}

/** Why a batch is not sending: its budget, another batch's question, or the server's 429. */
export interface BatchWait {
  reason: 'budget' | 'busy' | 'rate-limited';
  /** Epoch milliseconds. */
  until: number;
}

export const budgetWindowMs = 15 * 60 * 1000;
