import { demoQuestions, type DemoId } from '#contract/demo';
import type { TurnAddress } from '#contract/preferences';
import { questionSchema } from '#contract/question';
import type { Deployments } from '../../deployment/deployments';
import { logFailure } from '../../runtime/log';
import type { Turns } from '../turns';
import type { Reruns } from './reruns';

const [firstQuestion, ...otherQuestions] = demoQuestions;

/** The demos share a thread, so starting the second would put a pause in a streaming answer. */
const untilIdle = (turns: Turns, quitting: AbortSignal) =>
  new Promise<void>((resolve) => {
    const idle = new AbortController();
    function check() {
      if (turns.runningSessions().length > 0) return;
      idle.abort();
      resolve();
    }
    turns.ended.add(check, AbortSignal.any([idle.signal, quitting]));
    check();
  });

async function streamingFirstAnswer(turns: Turns) {
  const sessions = await Promise.all(turns.runningSessions().map((id) => turns.session(id)));
  const turn = sessions
    .flatMap((session) => session?.turns ?? [])
    .find(
      ({ deploymentId, question }) => deploymentId === 'demo' && question?.text === firstQuestion,
    );
  return turn && { sessionId: turn.sessionId, turnId: turn.id };
}

/** Sets the demo's first answer beside the same question after re-ingestion, and asks a few more. */
export async function recordDemo(
  { turns, deployments }: { turns: Turns; deployments: Pick<Deployments, 'connect'> },
  reruns: Reruns,
  quitting: AbortSignal,
): Promise<Record<'a' | 'b', TurnAddress>> {
  const ask = async (id: DemoId, text: string) =>
    turns.ask({
      connection: await deployments.connect(id),
      question: questionSchema.parse({ text, language: 'EN' }),
    });

  const { sessionId, turnId } =
    (await streamingFirstAnswer(turns)) ?? (await ask('demo', firstQuestion));
  const idle = untilIdle(turns, quitting);
  const [rerunId = ''] = await reruns.start(
    { sessionId, turnId, deploymentIds: ['demo-after'], changes: {}, repeats: 1, consented: false },
    idle,
  );
  idle
    .then(() => Promise.all(otherQuestions.map((text) => ask('demo-after', text))))
    .catch((error: unknown) => logFailure('recording the demo', error));
  return { a: { sessionId, turnId }, b: { sessionId: rerunId } };
}
