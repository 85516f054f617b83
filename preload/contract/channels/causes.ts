import { z } from 'zod';
import { complaintSchema, type Explanation } from '../cause';
import { call, event } from './channel';

/** `deploymentId` is the one in the title bar. It serves a turn that came from no known deployment. */
const target = z.object({ turnId: z.string(), deploymentId: z.string() });

export const causeCalls = {
  'causes.ofTurn': call(z.string()).returns<Explanation | null>(),
  /** Brings the index up to date first, which the documents' own events report. */
  'causes.markAsWrong': call(target.extend({ complaint: complaintSchema })).returns(),
  /** Sends the question that the turn's explanation offers. */
  'causes.tryExperiment': call(target.extend({ consented: z.boolean() })).returns(),
  /** Stops either of those two for a turn. */
  'causes.stop': call(z.string()).returns(),
  'causes.withdraw': call(z.string()).returns(),
};

export const causeEvents = {
  'causes.changed': event(),
};
