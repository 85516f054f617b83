import { z } from 'zod';
import type { BatchWait } from './batch';
import type { Problem } from './problem';
import { overridesSchema, questionSchema } from './question';

export const mostRepeats = 50;

export const rerunPlanSchema = z.object({
  sessionId: z.string(),
  /** Null for every turn of the session that has a question. */
  turnId: z.string().nullable(),
  /** Two are asked at once. */
  deploymentIds: z.array(z.string()).min(1).max(2),
  /** What is left out stays as it was asked. */
  changes: z
    .object({ language: questionSchema.shape.language.unwrap(), overrides: overridesSchema })
    .partial()
    .default({}),
  repeats: z.int().min(1).max(mostRepeats).default(1),
  /** A person agreed to send a citizen's words to these deployments. */
  consented: z.boolean().default(false),
});
export type RerunPlan = z.infer<typeof rerunPlanSchema>;

/** A re-run to one deployment that is not over yet. */
export interface RerunProgress {
  /** The session that it fills, which exists once the first question is sent. */
  sessionId: string;
  deploymentName: string;
  answered: number;
  questions: number;
  wait: BatchWait | null;
  /** Why it has paused. */
  problem: Problem | null;
}
