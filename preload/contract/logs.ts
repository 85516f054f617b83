import { z } from 'zod';
import type { Tone } from './finding';
import type { Words } from './phrase';
import type { Problem } from './problem';

/** The name under which the lines are saved with their turn. */
export const logsAttachment = 'logs';

const lineSchema = z.object({
  at: z.number().min(0).max(Date.UTC(9999, 0)),
  level: z.string(),
  service: z.string(),
  message: z.string(),
  /** `id`: it names the turn's trace or query. `time`: it may be about another citizen. */
  joinedBy: z.enum(['id', 'time']),
});
export type LogLine = z.infer<typeof lineSchema>;

const savedLogsSchema = z.object({
  format: z.literal(1),
  fetchedAt: z.number(),
  /** Older releases give the backend's lines alone, and none of ChatQnA or the retriever. */
  backendOnly: z.boolean(),
  /** The server had more lines than it gives at once. */
  partial: z.boolean(),
  lines: z.array(lineSchema).max(5000),
});
export type SavedLogs = z.infer<typeof savedLogsSchema>;

/** An imported attachment may have any shape. Null where it is not understood. */
export const savedLogs = (attachments: Record<string, unknown>): SavedLogs | null =>
  savedLogsSchema.safeParse(attachments[logsAttachment]).data ?? null;

/** What a line of a known pattern says. */
export interface LogMeaning {
  words: Words;
  tone: Tone;
}

export interface TurnLogs extends Omit<SavedLogs, 'lines'> {
  lines: (LogLine & { meaning: LogMeaning | null })[];
}

/** Saved lines are given even where the deployment could not be asked for newer ones. */
export interface LogsLookup {
  logs: TurnLogs | null;
  problem: Problem | null;
}
