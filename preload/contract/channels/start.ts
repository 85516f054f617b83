import { z } from 'zod';
import type { DeploymentEntry } from '../deployment';
import type { Policy } from '../policy';
import type { Preferences } from '../preferences';
import type { SessionListing } from '../session';
import { call } from './channel';

/** Main answers these before it has loaded its core, so that the window is drawn sooner. */
export const startCalls = {
  'app.start': call(z.void()).returns<{
    preferences: Preferences;
    version: string;
    dataFolder: string;
    policy: Policy;
  }>(),
  /** The lists as they were at the launch. A page that is loaded again gets null. */
  'app.firstView': call(z.void()).returns<{
    deployments: DeploymentEntry[];
    /** Null where the store cannot be read at once. */
    sessions: SessionListing[] | null;
  } | null>(),
};
