import type { Handlers } from '#contract/channels/channel';
import type { connectionCheckCalls } from '#contract/channels/connection-check';
import { ConnectionChecks } from '../../health/connection-check/connection-checks';
import type { HandlerContext } from './context';

export function connectionCheckHandlers({
  core,
  emit,
  signal,
}: HandlerContext): Handlers<typeof connectionCheckCalls> {
  const checks = new ConnectionChecks(core.deployments, core.keychain);
  checks.jobs.changed.add((runId) => {
    const results = checks.jobs.status(runId)?.progress;
    if (results) emit('connectionCheck.progress', { runId, results });
  }, signal);
  return { 'connectionCheck.run': ({ deploymentId, runId }) => checks.run(deploymentId, runId) };
}
