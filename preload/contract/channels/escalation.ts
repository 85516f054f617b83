import { z } from 'zod';
import { escalationSchema, type EscalationPreview } from '../escalation';
import { call } from './channel';

export const escalationCalls = {
  /** Saves with each turn the trace that it lacks, where its deployment still has one. Gives how many have one. */
  'escalation.gatherTraces': call(escalationSchema.shape.sessionIds).returns<number>(),
  'escalation.markedWords': call(escalationSchema.shape.sessionIds).returns<string[]>(),
  'escalation.preview': call(escalationSchema).returns<EscalationPreview>(),
  /** This and saving note in the sessions' open cases that they are handed on. */
  'escalation.copySummary': call(escalationSchema).returns(),
  /** Asks where to save it, and gives the path; null if the operator cancels. */
  'escalation.save': call(
    escalationSchema.extend({ output: z.enum(['report', 'bundle']) }),
  ).returns<string | null>(),
};
