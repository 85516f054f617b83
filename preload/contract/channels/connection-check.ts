import { z } from 'zod';
import type { StepResult } from '../connection-check';
import { call, event } from './channel';

export const connectionCheckCalls = {
  /** Ends after the last step, or the first that fails. A new run stops the one before. */
  'connectionCheck.run': call(z.object({ deploymentId: z.string(), runId: z.string() })).returns<
    StepResult[]
  >(),
};

export const connectionCheckEvents = {
  /** All the results so far. */
  'connectionCheck.progress': event<{ runId: string; results: StepResult[] }>(),
};
