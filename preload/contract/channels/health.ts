import { z } from 'zod';
import { deploymentSchema } from '../deployment';
import type { OfferedSettings } from '../health';
import { call } from './channel';

export const healthCalls = {
  /** The path that was written; null if the user cancels. */
  'health.exportSettings': call(z.string()).returns<string | null>(),
  /** Reads a file that the user chooses. It saves nothing and contacts nobody. */
  'health.readSettings': call(z.void()).returns<OfferedSettings | null>(),
  /** Adds them as a new deployment, and gives its id. */
  'health.importSettings': call(deploymentSchema).returns<string>(),
};

export const healthEvents = {};
