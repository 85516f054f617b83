import { clipboard } from 'electron';
import type { Handlers } from '#contract/channels/channel';
import type { turnCalls } from '#contract/channels/turns';
import { cleanAnswer } from '../../analysis/clean-answer';
import { fetchCategories } from '../../products/genie/categories';
import { askAgain, askNext } from '../../sessions/conversation';
import type { StartedTurn } from '../../sessions/turns';
import { explainedCurl } from '../../protocol/curl-command';
import type { HandlerContext } from './context';

const addressOf = ({ sessionId, turnId }: StartedTurn) => ({ sessionId, turnId });

export function turnHandlers({ core, emit, signal }: HandlerContext): Handlers<typeof turnCalls> {
  const { turns, deployments } = core;

  turns.started.add((session) => emit('turns.started', session), signal);
  turns.progress.add((progress) => emit('turns.progress', progress), signal);
  turns.saveProblem.add((problem) => emit('app.problem', problem), signal);
  turns.ended.add(
    ({ frames, ...turn }) => emit('turns.ended', { ...turn, frameCount: frames.length }),
    signal,
  );

  return {
    'turns.ask': async (next) => {
      const started = await askNext(core, next);
      return started && addressOf(started);
    },
    'turns.withdrawFollowUp': (sessionId) => turns.withdrawFollowUp(sessionId),
    'turns.askAgain': async (turnId) => addressOf(await askAgain(core, turnId)),
    'turns.stop': (turnId) => turns.stop(turnId),
    'turns.runningSessions': () => turns.runningSessions(),
    'turns.copyCleanAnswer': async (turnId) =>
      clipboard.writeText(cleanAnswer(await turns.turn(turnId))),
    'turns.curl': async (turnId) => {
      const { request, deploymentId } = await turns.turn(turnId);
      const known = await deployments.settings(deploymentId ?? '').catch(() => null);
      return explainedCurl(request, known);
    },
    'turns.categories': async (id) => fetchCategories(await deployments.connect(id)),
  };
}
