import type { NextQuestion } from '#contract/channels/turns';
import { continuesOn } from '#contract/session';
import { requireConsentForTurns } from './consent';
import { historyOf } from './history';
import { questionsOf } from './rerun/questions-of';
import { refuseMissingSession } from './session-problems';
import type { Asking, StartedTurn, Turns } from './turns';

export interface ConversationParts {
  turns: Turns;
  deployments: { connect: (id: string) => Promise<Asking['connection']> };
}

/**
 * Asks a person's next question. A follow-up waits for the answer before it, which belongs in its
 * history. One for another deployment starts a new session, so that no history goes there.
 * Null if the follow-up was withdrawn while it waited.
 */
export async function askNext(
  { turns, deployments }: ConversationParts,
  { deploymentId, sessionId, question, consented }: NextQuestion,
): Promise<StartedTurn | null> {
  const connection = await deployments.connect(deploymentId);
  if (sessionId === null) return turns.ask({ connection, question });

  const read = async () => (await turns.session(sessionId)) ?? refuseMissingSession();
  if (!continuesOn(await read(), deploymentId)) {
    return turns.ask({ connection, question: { ...question, history: [] } });
  }
  if (!(await turns.untilEnded(sessionId))) return null;
  const { turns: earlier, ...session } = await read();
  const whole = { ...session, turns: earlier };
  requireConsentForTurns(session, earlier, connection.deployment, consented);
  return turns.ask({ connection, session, question: { ...question, history: historyOf(whole) } });
}

/** Sends a turn's question once more, as it was, to the same deployment and in the same session. */
export async function askAgain(
  { turns, deployments }: ConversationParts,
  turnId: string,
): Promise<StartedTurn> {
  const turn = await turns.turn(turnId);
  const [again] = questionsOf([turn], { changes: {}, repeats: 1 });
  if (!again || turn.deploymentId === null) return refuseMissingSession();
  return turns.ask({
    connection: await deployments.connect(turn.deploymentId),
    session: await turns.header(turn.sessionId),
    question: again.question,
  });
}
