import { z } from 'zod';
import type { LogsLookup } from '../logs';
import { call } from './channel';

export const logCalls = {
  /** Asks the deployment unless the lines are saved with the turn, or if `again`. */
  'logs.ofTurn': call(z.object({ turnId: z.string(), again: z.boolean() })).returns<LogsLookup>(),
};
