import type { Handlers } from '#contract/channels/channel';
import type { replayCalls } from '#contract/channels/replay';
import { onDemandWorker } from '../../runtime/on-demand-worker';
import { estimateBatch } from '../../pacing/rate';
import type { ComparisonApi } from '../../sessions/rerun/comparison-worker';
import createComparisonWorker from '../../sessions/rerun/comparison-worker?nodeWorker';
import { recordDemo } from '../../sessions/rerun/record-demo';
import { Reruns } from '../../sessions/rerun/reruns';
import type { HandlerContext } from './context';

export function replayHandlers(context: HandlerContext): Handlers<typeof replayCalls> {
  const { core, emit, signal } = context;
  const inWorker = onDemandWorker<ComparisonApi>(createComparisonWorker);
  const reruns = new Reruns({ ...core, quitting: signal });
  reruns.jobs.changed.add(() => emit('reruns.changed', reruns.list()), signal);

  // Frames are most of a turn, and no comparison reads them.
  const withoutFrames = async (id: string) => ({ ...(await core.turns.turn(id)), frames: [] });

  return {
    'replay.compare': ({ a, b }) =>
      inWorker(async (api) => api.compareTurns(await withoutFrames(a), await withoutFrames(b))),
    'replay.stability': (ids) =>
      inWorker(async (api) => api.sourceStability(await Promise.all(ids.map(withoutFrames)))),
    'replay.recordDemo': () => recordDemo(core, reruns, signal),
    'reruns.estimate': async ({ deploymentId, questions }) =>
      estimateBatch(core.store.pacing, await core.deployments.settings(deploymentId), questions),
    'reruns.start': (plan) => reruns.start(plan),
    'reruns.list': () => reruns.list(),
    'reruns.stop': (sessionId) => void reruns.jobs.stop(sessionId),
    'reruns.resume': (sessionId) => void reruns.jobs.resume(sessionId),
  };
}
