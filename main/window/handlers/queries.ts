import type { Handlers } from '#contract/channels/channel';
import type { queryCalls } from '#contract/channels/queries';
import { findCitizens } from '../../queries/find-citizens';
import { fetchStoredQuery, searchStoredQueries } from '../../queries/stored-queries';
import { lookedUpSession } from '../../queries/looked-up-session';
import type { HandlerContext } from './context';

export const queryHandlers = ({ core }: HandlerContext): Handlers<typeof queryCalls> => ({
  'queries.search': async ({ deploymentId, filter }) =>
    searchStoredQueries(await core.deployments.connect(deploymentId), filter),
  'queries.findCitizens': async ({ deploymentId, term }) =>
    findCitizens(await core.deployments.connect(deploymentId), term),
  'queries.open': async ({ deploymentId, id }) => {
    const connection = await core.deployments.connect(deploymentId);
    const query = await fetchStoredQuery(connection, id);
    return (await core.library.add(lookedUpSession(query, connection.deployment))).id;
  },
});
