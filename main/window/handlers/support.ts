import type { Handlers } from '#contract/channels/channel';
import type { supportCalls } from '#contract/channels/support';
import type { HandlerContext } from './context';

export const supportHandlers = ({
  core,
  signal,
}: HandlerContext): Handlers<typeof supportCalls> => ({
  'support.check': async ({ turnId, deploymentId }) => {
    const base = await core.documents.ofDeployment(deploymentId);
    const connect = () => core.deployments.connect(deploymentId);
    const { support, findings, verdict } = await core.support.checkSaved(turnId, {
      base,
      connect,
      signal,
    });
    return { support, findings, verdict };
  },
});
