import type { Handlers } from '#contract/channels/channel';
import type { queryCalls } from '#contract/channels/queries';
import type { HandlerContext } from './context';

export const queryHandlers = ({ core }: HandlerContext): Handlers<typeof queryCalls> => ({
  'queries.search': async ({ deploymentId, filter }) =>
    core.lookUps.search(await core.deployments.connect(deploymentId), filter),
  'queries.findCitizens': async ({ deploymentId, term }) =>
    core.lookUps.findCitizens(await core.deployments.connect(deploymentId), term),
  'queries.open': async ({ deploymentId, id }) =>
    core.lookUps.open(await core.deployments.connect(deploymentId), id),
});
