import { z } from 'zod';
import type { Case, VerifyProgress } from '../case';
import { longestReason, type Verification } from '../case-history';
import { call, event } from './channel';

const turnId = z.string();

export const caseCalls = {
  /** The newest first. It contacts no deployment. */
  'cases.list': call(z.void()).returns<Case[]>(),
  /** Asks the deployment whether the case's documents have changed. It sends no question. */
  'cases.lookAtDocuments': call(turnId).returns(),
  /** `deploymentId` serves the cases that came from no known deployment. Settles when all have ended. */
  'cases.verify': call(
    z.object({ turnIds: z.array(turnId), deploymentId: z.string(), consented: z.boolean() }),
  ).returns<Verification[]>(),
  'cases.verifying': call(z.void()).returns<VerifyProgress[]>(),
  'cases.stop': call(z.array(turnId)).returns(),
  'cases.close': call(
    z.object({
      turnId,
      reason: z.string().trim().min(1).max(longestReason),
    }),
  ).returns(),
  'cases.reopen': call(turnId).returns(),
  /** Pins the session, and adds the question to the suite if it is not there. */
  'cases.guard': call(turnId).returns(),
};

export const caseEvents = {
  'cases.changed': event(),
  'cases.progress': event(),
};
