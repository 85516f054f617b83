import { z } from 'zod';
import { queryFilterSchema, queryIdSchema, type QueryPage } from '../queries';
import { call } from './channel';

export const queryCalls = {
  'queries.search': call(
    z.object({ deploymentId: z.string(), filter: queryFilterSchema }),
  ).returns<QueryPage>(),
  /** Saves a stored query as a session, once, and gives that session's id. */
  'queries.open': call(z.object({ deploymentId: z.string(), id: queryIdSchema })).returns<string>(),
};
