import { refuse } from '#contract/problem';
import { questionSchema } from '#contract/question';
import { basicChecks, type SuiteQuestion } from '#contract/suite';
import { readTurn } from '../../analysis/read-turn';
import { readBundle } from '../../sessions/bundle/read-bundle';
import { writeBundle } from '../../sessions/bundle/write-bundle';
import type { Database } from '../../storage/database';
import { readHeader } from '../../sessions/store/session-rows';
import { readStoredTurn, turnKeyOf, type StoredTurn } from '../../sessions/store/turn-rows';
import { proposeChecks } from '../checks/propose';
import { parseAt, refusePastLimit, type DraftQuestion } from '../files/suite-draft';
import { baselineOf, erasing, heldAnswers, holdBaseline } from './held-answers';
import {
  insertQuestion,
  questionCount,
  readQuestion,
  readQuestions,
  refuseMissing,
  writeChecks,
} from './question-rows';

const refuseUnsaved = () =>
  refuse('turn-missing', 'That answer is not saved, or is still arriving.', 'Pick another.');

/** The ways in which a question gets a baseline: by pinning, from a run, or from a file. */
export function baselines(database: Database) {
  function endedTurn(turnId: string) {
    const turn = readStoredTurn(database, turnKeyOf(database, turnId) ?? refuseUnsaved());
    const header = turn?.recording.ending && readHeader(database, turn.sessionId);
    return header ? { turn, header } : refuseUnsaved();
  }

  function rebase(held: SuiteQuestion, turn: StoredTurn, redacted = false): void {
    const { key, question, checks, fromCitizen } = held;
    const previous = baselineOf(database, key)?.seen;
    const next = holdBaseline(database, key, turn, { fromCitizen, redacted });
    writeChecks(database, key, proposeChecks(question, next, checks, previous));
  }

  return {
    /** A question that the suite already has keeps its place, and gets this baseline. */
    pinToSuite: (suiteId: string, turnId: string) =>
      erasing(database, (): SuiteQuestion => {
        const { turn, header } = endedTurn(turnId);
        const question = parseAt('The question', questionSchema, readTurn(turn.recording).question);
        const [known] = readQuestions(database, 'suite_id = :suiteId AND question = :question', {
          suiteId,
          question: JSON.stringify(question),
        });
        if (!known) refusePastLimit(questionCount(database, suiteId) + 1);
        const added = { question, checks: basicChecks, fromCitizen: header.fromCitizen };
        const key = known?.key ?? insertQuestion(database, suiteId, added, turn.deploymentId);
        const held = () => readQuestion(database, key) ?? refuseMissing('question');
        rebase(held(), turn, header.redacted);
        return held();
      }),

    /** Makes a run's complete answers to these questions their baselines, and counts them. */
    acceptBaselines: (runId: string, keys: number[]) =>
      erasing(database, () => {
        let accepted = 0;
        for (const key of keys) {
          const answers = heldAnswers(database, 'key = :key AND run_id = :runId', { key, runId });
          const [soundest] = (answers.get(key) ?? [])
            .filter(({ seen }) => seen.outcome === 'complete')
            .sort((a, b) => a.seen.faults.length - b.seen.faults.length);
          const held = readQuestion(database, key);
          if (!held || !soundest) continue;
          rebase(held, endedTurn(soundest.turnId).turn);
          accepted++;
        }
        return accepted;
      }),

    addDraftQuestions(suiteId: string, questions: DraftQuestion[]): void {
      database.transaction(() => {
        refusePastLimit(questionCount(database, suiteId) + questions.length);
        for (const draft of questions) {
          const key = insertQuestion(database, suiteId, draft);
          const [{ session } = {}] = draft.baseline ? readBundle(JSON.parse(draft.baseline)) : [];
          if (!session?.turns[0]) continue;
          const origin = { fromCitizen: draft.fromCitizen ?? false, redacted: session.redacted };
          holdBaseline(database, key, session.turns[0], origin);
        }
      });
    },

    /** Questions as a file holds them. */
    draftQuestions: (keys: number[]): DraftQuestion[] =>
      keys
        .flatMap((key) => readQuestion(database, key) ?? [])
        .map(({ question, checks, referenceAnswer, fromCitizen, baseline }) => {
          const held = baseline && endedTurn(baseline.turnId);
          return {
            question,
            checks,
            referenceAnswer: referenceAnswer ?? undefined,
            fromCitizen: fromCitizen || undefined,
            baseline: held ? writeBundle([{ ...held.header, turns: [held.turn] }]) : undefined,
          };
        }),
  };
}
