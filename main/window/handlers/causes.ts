import type { causeCalls } from '#contract/channels/causes';
import type { Handlers } from '#contract/channels/channel';
import { ProblemError } from '#contract/problem';
import type { Subject } from '../../causes/causes';
import { Jobs } from '../../runtime/jobs';
import { ownDeploymentOf } from '../../sessions/own-deployment';
import type { HandlerContext } from './context';

type Work = (subject: Subject, deploymentId: string, signal: AbortSignal) => Promise<unknown>;

export function causeHandlers({ core, emit, signal }: HandlerContext): Handlers<typeof causeCalls> {
  const { causes, deployments, documents } = core;
  const jobs = new Jobs<null>();
  signal.addEventListener('abort', () => void jobs.stopAll());
  causes.changed.add(() => {
    emit('causes.changed', undefined);
    // The list labels a session by its cause.
    emit('sessions.changed', undefined);
  }, signal);

  async function forTurn(target: { turnId: string; deploymentId: string }, work: Work) {
    const problem = await jobs.run(target.turnId, null, async (job) => {
      const subject = await causes.subject(target.turnId);
      const own = ownDeploymentOf(subject.turn, deployments);
      await work(subject, own?.id ?? target.deploymentId, job.signal);
    });
    if (problem) throw new ProblemError(problem);
  }

  return {
    'causes.ofTurn': (turnId) => causes.saved(turnId),
    'causes.markAsWrong': ({ complaint, ...target }) =>
      forTurn(target, async (subject, id, signal) => {
        const base = await documents.ofDeployment(id);
        await causes.markAsWrong(subject, complaint, {
          base,
          connect: () => deployments.connect(id),
          signal,
        });
      }),
    'causes.tryExperiment': ({ consented, ...target }) =>
      forTurn(target, async (subject, id, signal) => {
        const before = await causes.saved(target.turnId);
        const connection = await deployments.connect(id);
        if (before) await causes.tryExperiment(subject, before, { connection, consented, signal });
      }),
    'causes.stop': async (turnId) => {
      await jobs.stop(turnId);
    },
    'causes.withdraw': async (turnId) => causes.withdraw(await causes.subject(turnId)),
  };
}
