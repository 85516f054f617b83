import type { BatchWait } from '#contract/batch';
import { asksToVerify } from '#contract/case';
import { definePhrases, sentences, type Words } from '#contract/phrase';
import { problemOf } from '#contract/problem';
import type { SavedTurn } from '#contract/session';
import type { Subject } from '../causes/causes';
import type { Connection } from '../deployment/connection';
import { mostRefusals } from '../pacing/pacer';
import { englishAnswer } from '../queries/english-answer';
import { Batch, type BatchParts, type BatchQuestion } from '../sessions/batch';
import { newRerunSession } from '../sessions/new-session';
import { questionsOf } from '../sessions/rerun/questions-of';
import type { Asking } from '../sessions/turns';
import { outageOf } from '../suites/ask-attempts';
import { judgeAnswer, type Expectation, type Judgement } from './case-checks';

const says = definePhrases('askAgain', {
  noEnglish:
    'The answer came only as a translation, and the case asks for English words. Change the complaint to the words that the citizen should read.',
});

export interface AskingAgain extends Pick<BatchParts, 'store' | 'turns' | 'rate' | 'signal'> {
  connection: Connection;
  /** Throws once the case is no longer there. */
  requireWanted: () => Promise<void>;
  onProgress: (answered: number, wait: BatchWait | null) => void;
}

export interface Answers {
  judged: { turn: SavedTurn; judgement: Judgement }[];
  /** Why the rest could not be judged. */
  hindrance: Words | null;
  /** The deployment is down or refuses, so other cases would fare no better. */
  isOutage: boolean;
  sessionId: string | null;
}

/** A 429 means that the question was not taken, so it is sent again when the server allows. */
async function askUntilTaken(batch: Batch, question: BatchQuestion): Promise<SavedTurn> {
  for (let refusals = 0; ; refusals++) {
    const turn = await batch.ask(question);
    if (turn.response?.status !== 429 || refusals === mostRefusals) return turn;
  }
}

/** Asks as the citizen did, up to the first answer that cannot be judged. Only a stop makes it throw. */
export async function askAgain(
  subject: Subject,
  expected: Expectation,
  { turns, requireWanted, onProgress, ...parts }: AskingAgain,
): Promise<Answers> {
  const { connection, signal } = parts;
  const session = newRerunSession(subject.session);
  const answers: Answers = { judged: [], hindrance: null, isOutage: false, sessionId: null };
  const ask = async (asking: Asking) => {
    await requireWanted();
    return turns.ask(asking);
  };
  const onWait = (wait: BatchWait | null) => onProgress(answers.judged.length, wait);
  const batch = new Batch({ ...parts, turns: { ask }, onWait });
  try {
    for (const question of questionsOf([subject.turn], { changes: {}, repeats: asksToVerify })) {
      const turn = await askUntilTaken(batch, { ...question, session });
      signal.throwIfAborted();
      answers.sessionId = session.id;
      const outage = batch.outage ?? outageOf(turn);
      if (outage || turn.outcome !== 'complete') {
        const hindrance = outage
          ? sentences(outage.message, outage.nextStep)
          : turn.verdict.headline;
        return { ...answers, hindrance, isOutage: outage !== null };
      }
      let judgement = judgeAnswer(expected, turn);
      if (judgement.state === 'unreadable') {
        const english = await englishAnswer(turn, () => Promise.resolve(connection));
        judgement = judgeAnswer(expected, turn, english);
      }
      if (judgement.state === 'unreadable') return { ...answers, hindrance: says.noEnglish };
      onProgress(answers.judged.push({ turn, judgement }), null);
    }
    return answers;
  } catch (error) {
    signal.throwIfAborted();
    const { message, nextStep } = problemOf(error);
    return { ...answers, hindrance: sentences(message, nextStep) };
  }
}
