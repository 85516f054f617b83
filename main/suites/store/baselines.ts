import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { questionSchema } from '#contract/question';
import { basicChecks, type SuiteQuestion } from '#contract/suite';
import { readTurn } from '../../analysis/read-turn';
import { readBundle } from '../../sessions/bundle/read-bundle';
import { writeBundle } from '../../sessions/bundle/write-bundle';
import { eraseDiscarded } from '../../sessions/store/erasure';
import { readHeader } from '../../sessions/store/session-rows';
import { eachOf, inSlices } from '../../storage/chores';
import type { Database } from '../../storage/database';
import { proposeChecks } from '../checks/propose';
import { soundestAnswer } from '../checks/soundest';
import { parseAt } from '../files/refuse-at';
import { refusePastLimit, type DraftQuestion } from '../files/suite-draft';
import { baselineOf, erasing, heldAnswers, holdBaseline, storedTurn } from './held-answers';
import { findQuestion, insertQuestion, questionCount, writeChecks } from './question-rows';
import { readQuestion, refuseMissing, type HeldQuestion } from './question-rows';

const says = definePhrases('baseline', {
  unsaved: 'That answer is not saved, or is still arriving.',
  pickAnother: 'Pick another.',
  question: 'The question',
});

/** The ways in which a question gets a baseline: by pinning, from a run, or from a file. */
export function baselines(database: Database) {
  function endedTurn(turnId: string) {
    const turn = storedTurn(database, turnId);
    const header = turn?.recording.ending && readHeader(database, turn.sessionId);
    return header ? { turn, header } : refuse('turn-missing', says.unsaved, says.pickAnother);
  }

  function rebase(held: HeldQuestion, { turn, header }: ReturnType<typeof endedTurn>): void {
    const previous = baselineOf(database, held.key)?.seen;
    const next = holdBaseline(database, held.key, turn, {
      title: held.question.text,
      fromCitizen: held.fromCitizen || header.fromCitizen,
      origin: header.origin ?? held.origin,
      redacted: header.redacted,
      markedWords: header.markedWords,
    });
    writeChecks(database, held.key, proposeChecks(held.question, next, held, previous));
  }

  return {
    /** A question that the suite already has keeps its place, and gets this baseline. */
    pinToSuite: (suiteId: string, turnId: string) =>
      erasing(database, (): SuiteQuestion => {
        const ended = endedTurn(turnId);
        const { recording, deploymentId } = ended.turn;
        const { fromCitizen, origin } = ended.header;
        const question = parseAt(says.question, questionSchema, readTurn(recording).question);
        const known = findQuestion(database, suiteId, question, origin);
        if (!known) refusePastLimit(questionCount(database, suiteId) + 1);
        const added = { question, checks: basicChecks, fromCitizen, origin, deploymentId };
        const key = known?.key ?? insertQuestion(database, suiteId, added);
        const held = () => readQuestion(database, key) ?? refuseMissing('question');
        rebase(held(), ended);
        return held();
      }),

    /** Makes a run's complete answers to these questions their baselines, and counts them. */
    async acceptBaselines(runId: string, keys: number[]): Promise<number> {
      let accepted = 0;
      function accept(key: number): void {
        const ofRun = 'key = :key AND run_id = :runId AND settled';
        const answers = heldAnswers(database, ofRun, { key, runId }).get(key) ?? [];
        const held = readQuestion(database, key);
        const soundest = held && soundestAnswer(held, answers);
        if (!soundest) return;
        rebase(held, endedTurn(soundest.turnId));
        accepted++;
      }
      await inSlices(database, eachOf(keys, accept));
      await eraseDiscarded(database);
      return accepted;
    },

    addDraftQuestions(suiteId: string, questions: DraftQuestion[]): void {
      database.transaction(() => {
        refusePastLimit(questionCount(database, suiteId) + questions.length);
        for (const draft of questions) {
          const key = insertQuestion(database, suiteId, draft);
          const [{ session } = {}] = draft.baseline ? readBundle(JSON.parse(draft.baseline)) : [];
          if (!session?.turns[0]) continue;
          const marks = { fromCitizen: draft.fromCitizen ?? false, redacted: session.redacted };
          holdBaseline(database, key, session.turns[0], { title: draft.question.text, ...marks });
        }
      });
    },

    /** Questions as a file holds them. */
    draftQuestions: (keys: number[]): DraftQuestion[] =>
      keys
        .flatMap((key) => readQuestion(database, key) ?? [])
        .map(({ question, checks, removedChecks, referenceAnswer, fromCitizen, baseline }) => {
          const held = baseline && endedTurn(baseline.turnId);
          return {
            question,
            checks,
            referenceAnswer,
            fromCitizen: fromCitizen || undefined,
            removedChecks: removedChecks.length > 0 ? removedChecks : undefined,
            baseline: held ? writeBundle([{ ...held.header, turns: [held.turn] }]) : undefined,
          };
        }),
  };
}
