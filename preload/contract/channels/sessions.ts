import { z } from 'zod';
import {
  sessionDetailsSchema,
  sessionQuerySchema,
  type Session,
  type SessionListing,
  type TurnListing,
} from '../session';
import { call, event } from './channel';

export const sessionCalls = {
  'sessions.list': call(sessionQuerySchema).returns<SessionListing[]>(),
  /** Whether labels, filters and searches are still partial after an update. */
  'sessions.isRebuilding': call(z.void()).returns<boolean>(),
  'sessions.get': call(z.string()).returns<Session | null>(),
  /** Other runs of a turn's question, newest first. */
  'sessions.otherRuns': call(z.string()).returns<TurnListing[]>(),
  'sessions.edit': call(
    z.object({ id: z.string(), details: sessionDetailsSchema.partial() }),
  ).returns(),
  'sessions.delete': call(z.string()).returns(),
  'sessions.restore': call(z.string()).returns(),
  'sessions.applyRetention': call(z.void()).returns(),
};

export const sessionEvents = {
  'sessions.changed': event(),
};
