import { z } from 'zod';
import type { Turn } from '../turn';
import { call } from './channel';

export const supportCalls = {
  /** Checks a turn against the documents as they are now, and saves that with it. */
  'support.check': call(z.object({ turnId: z.string(), deploymentId: z.string() })).returns<
    Pick<Turn, 'support' | 'findings' | 'verdict'>
  >(),
};
