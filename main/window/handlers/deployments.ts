import type { Handlers } from '#contract/channels/channel';
import type { deploymentCalls } from '#contract/channels/deployments';
import type { HandlerContext } from './context';

export const deploymentHandlers = ({ core }: HandlerContext): Handlers<typeof deploymentCalls> => ({
  'deployments.list': () => core.deployments.list(),
});
