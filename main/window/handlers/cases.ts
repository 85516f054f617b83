import { throttle } from 'es-toolkit';
import type { caseCalls } from '#contract/channels/cases';
import type { Handlers } from '#contract/channels/channel';
import { onOwnDeployments } from '../../cases/targets';
import type { HandlerContext } from './context';

export function caseHandlers(context: HandlerContext): Handlers<typeof caseCalls> {
  const { core, emit, signal, window } = context;
  const { cases, verifier, deployments, documents } = core;
  const changed = () => emit('cases.changed', undefined);
  cases.changed.add(changed, signal);
  core.suites.changed.add(changed, signal);
  core.library.changed.add(throttle(changed, 500, { signal }), signal);
  documents.updates.changed.add((key) => documents.updates.status(key) ?? changed(), signal);
  verifier.jobs.changed.add(() => emit('cases.progress', undefined), signal);
  // The command line may have opened or verified cases meanwhile.
  window.on('focus', changed);

  return {
    'cases.list': () => cases.list(),
    'cases.lookAtDocuments': (turnId) => cases.lookAtDocuments(turnId),
    'cases.verify': async ({ turnIds, deploymentId, consented }) => {
      const wanted = (await cases.list()).filter(({ turnId }) => turnIds.includes(turnId));
      const connect = (id: string) => deployments.connect(id);
      const wishes = await onOwnDeployments(wanted, {
        deployments,
        connect,
        fallbackId: deploymentId,
      });
      return verifier.verify(wishes, { consented, signal });
    },
    'cases.verifying': () => verifier.progress(),
    'cases.stop': async (turnIds) => {
      await Promise.all(turnIds.map((turnId) => verifier.jobs.stop(turnId)));
    },
    'cases.close': async ({ turnId, reason }) => {
      await verifier.jobs.stop(turnId);
      await cases.close(turnId, reason);
    },
    'cases.reopen': (turnId) => cases.reopen(turnId),
    'cases.guard': (turnId) => cases.guard(turnId),
  };
}
