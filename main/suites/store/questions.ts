import { union, uniqWith } from 'es-toolkit';
import { isDeepStrictEqual } from 'node:util';
import { checkedQuestionSchema, type CheckedQuestion, type SuiteQuestion } from '#contract/suite';
import type { Outgoing } from '../../sessions/consent';
import type { Database } from '../../storage/database';
import { removedSubjects } from '../checks/propose';
import { parseAt } from '../files/refuse-at';
import { refusePastLimit } from '../files/suite-draft';
import { dropQuestion } from './erasure';
import { dropAnswers, erasing } from './held-answers';
import { findQuestion, insertQuestion, questionCount, writeChecks } from './question-rows';
import { readQuestion, readQuestions, refuseMissing, type Provenance } from './question-rows';
import { findSuite, insertSuite } from './suites';

/** A question that another feature adds. One with an `origin` counts as a citizen's. */
export type NewQuestion = CheckedQuestion & Provenance & { fromCitizen?: boolean };

/** A suite's questions. */
export function questions(database: Database) {
  function addOrMerge(suiteId: string, suiteName: string, given: NewQuestion): number {
    const added = { ...given, ...parseAt(suiteName, checkedQuestionSchema, given) };
    const known = findQuestion(database, suiteId, added.question, added.origin);
    if (!known) return insertQuestion(database, suiteId, added);
    const checks = uniqWith([...known.checks, ...added.checks], isDeepStrictEqual);
    writeChecks(database, known.key, { ...known, checks });
    return known.key;
  }

  return {
    suiteQuestions: (suiteId: string): SuiteQuestion[] =>
      readQuestions(database, 'suite_id = :suiteId', { suiteId }),

    /** The citizens' questions of a suite, as the rule of consent takes them. */
    citizenQuestions: (suiteId: string): Outgoing[] =>
      database
        .all<Pick<Outgoing, 'deploymentId'>>(
          `SELECT deployment_id AS deploymentId FROM suite_questions
           WHERE suite_id = :suiteId AND from_citizen`,
          { suiteId },
        )
        .map(({ deploymentId }) => ({ deploymentId, fromCitizen: true })),

    addSuiteQuestion(suiteId: string, question: CheckedQuestion): void {
      database.transaction(() => {
        refusePastLimit(questionCount(database, suiteId) + 1);
        insertQuestion(database, suiteId, question);
      });
    },

    addToNamedSuite: (name: string, added: NewQuestion[]) =>
      database.transaction(() => {
        const suiteId = findSuite(database, name)?.id ?? insertSuite(database, name);
        const keys = added.map((question) => addOrMerge(suiteId, name, question));
        refusePastLimit(questionCount(database, suiteId));
        return { suiteId, keys };
      }),

    /** Answers to other words prove nothing, so a changed question leaves the runs that it was in. */
    editSuiteQuestion: (key: number, { question, checks, referenceAnswer }: CheckedQuestion) =>
      erasing(database, () => {
        const before = readQuestion(database, key) ?? refuseMissing('question');
        const removedChecks = union(before.removedChecks, removedSubjects(before.checks, checks));
        writeChecks(database, key, { checks, removedChecks });
        database.run(
          'UPDATE suite_questions SET question = :question, reference_answer = :reference WHERE key = :key',
          { key, question: JSON.stringify(question), reference: referenceAnswer || null },
        );
        if (isDeepStrictEqual(before.question, question)) return;
        dropAnswers(database, 'question_key = :key', { key });
        database.run(
          `INSERT OR IGNORE INTO suite_rewordings
           SELECT id, key FROM suite_runs JOIN suite_questions USING (suite_id)
           WHERE key = :key AND key <= last_question`,
          { key },
        );
      }),

    deleteSuiteQuestion: (key: number) => erasing(database, () => dropQuestion(database, key)),
  };
}
