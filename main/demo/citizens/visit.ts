import type { DemoFault } from '#contract/demo';

/** One citizen's conversation. */
export interface Visit {
  /** Of its last query. */
  id: string;
  citizen: number;
  /** Milliseconds since 1970. */
  at: number;
  questions: string[];
  language?: string;
  category?: string;
  /** The fault and the rating belong to the last question. */
  fault?: DemoFault;
  feedback?: { rating: number; comment: string };
  responseTime?: number;
  /** From a client that sends no context, and stored without a response time. */
  sparse?: boolean;
}
