import type { Handlers } from '#contract/channels/channel';
import type { connectionCheckCalls } from '#contract/channels/connection-check';
import type { StepResult } from '#contract/connection-check';
import { checkConnection } from '../../health/connection-check/check-connection';
import type { HandlerContext } from './context';

export function connectionCheckHandlers({
  core: { deployments, keychain },
  emit,
}: HandlerContext): Handlers<typeof connectionCheckCalls> {
  let latestRunId: string | undefined;
  return {
    'connectionCheck.run': async ({ deploymentId, runId }) => {
      latestRunId = runId;
      const connection = await deployments.connect(deploymentId);
      const results: StepResult[] = [];
      for await (const result of checkConnection(connection, keychain)) {
        if (runId !== latestRunId) break;
        results.push(result);
        emit('connectionCheck.progress', { runId, results });
      }
      return results;
    },
  };
}
