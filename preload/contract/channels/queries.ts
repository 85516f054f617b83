import { z } from 'zod';
import { queryFilterSchema, queryIdSchema, type CitizenSearch, type QueryPage } from '../queries';
import { call } from './channel';

export const queryCalls = {
  'queries.search': call(
    z.object({ deploymentId: z.string(), filter: queryFilterSchema }),
  ).returns<QueryPage>(),
  'queries.findCitizens': call(
    z.object({ deploymentId: z.string(), term: z.string().trim().min(1).max(500) }),
  ).returns<CitizenSearch>(),
  /** Saves a stored query as a session, once, and gives that session's id. */
  'queries.open': call(z.object({ deploymentId: z.string(), id: queryIdSchema })).returns<string>(),
};
