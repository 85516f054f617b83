import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { Question } from '#contract/question';
import type { Origin } from '#contract/session';
import type { Check, SuiteQuestion } from '#contract/suite';
import type { Database } from '../../storage/database';
import type { CheckHistory } from '../checks/propose';
import type { DraftQuestion } from '../files/suite-draft';

const says = definePhrases('suiteMissing', {
  suite: 'That suite is no longer here.',
  question: 'That question is no longer here.',
  run: 'That run is no longer here.',
  pickAnother: 'Pick another.',
});

/** Where a question was first asked, which consent and erasure go by. */
export interface Provenance {
  deploymentId?: string | null;
  origin?: Origin | null;
}

export interface HeldQuestion extends SuiteQuestion, CheckHistory {
  origin: Origin | null;
}

interface QuestionRow extends Record<'question' | 'checks' | 'removedChecks' | 'turnId', string> {
  key: number;
  referenceAnswer: string | null;
  fromCitizen: number;
  origin: string | null;
  sessionId: string | null;
}

export const refuseMissing = (what: 'suite' | 'question' | 'run') =>
  refuse('suite-missing', says[what], says.pickAnother);

export const readQuestions = (
  database: Database,
  condition: string,
  parameters: Record<string, string | number>,
): HeldQuestion[] =>
  database
    .all<QuestionRow>(
      `SELECT key, question, checks, removed_checks AS removedChecks, origin,
              reference_answer AS referenceAnswer, from_citizen AS fromCitizen,
              session_id AS sessionId, turn_id AS turnId
       FROM suite_questions LEFT JOIN suite_answers ON question_key = key AND run_id IS NULL
       WHERE ${condition} ORDER BY key`,
      parameters,
    )
    .map(({ sessionId, turnId, ...row }) => ({
      key: row.key,
      question: JSON.parse(row.question) as Question,
      checks: JSON.parse(row.checks) as Check[],
      removedChecks: JSON.parse(row.removedChecks) as string[],
      referenceAnswer: row.referenceAnswer ?? undefined,
      fromCitizen: row.fromCitizen === 1,
      origin: JSON.parse(row.origin ?? 'null') as Origin | null,
      baseline: sessionId ? { sessionId, turnId } : null,
    }));

export const readQuestion = (database: Database, key: number): HeldQuestion | undefined =>
  readQuestions(database, 'key = :key', { key })[0];

/** The same words with the same settings. Each citizen's has a row of its own, to be erased alone. */
export const findQuestion = (
  database: Database,
  suiteId: string,
  question: Question,
  origin?: Origin | null,
): HeldQuestion | undefined =>
  readQuestions(database, 'suite_id = :suiteId AND question = :question', {
    suiteId,
    question: JSON.stringify(question),
  }).find((held) => !origin?.userId || held.origin?.userId === origin.userId);

export const questionCount = (database: Database, suiteId: string) =>
  database.all<{ count: number }>(
    'SELECT count(*) AS count FROM suite_questions WHERE suite_id = :suiteId',
    { suiteId },
  )[0]?.count ?? 0;

export function insertQuestion(
  database: Database,
  suiteId: string,
  added: DraftQuestion & Provenance,
): number {
  const { lastInsertRowid } = database.run(
    `INSERT INTO suite_questions (suite_id, question, checks, removed_checks, reference_answer,
       from_citizen, deployment_id, origin)
     VALUES (:suiteId, :question, :checks, :removedChecks, :referenceAnswer,
       :fromCitizen, :deploymentId, :origin)`,
    {
      suiteId,
      question: JSON.stringify(added.question),
      checks: JSON.stringify(added.checks),
      removedChecks: JSON.stringify(added.removedChecks ?? []),
      referenceAnswer: added.referenceAnswer || null,
      fromCitizen: Number(added.fromCitizen ?? Boolean(added.origin)),
      deploymentId: added.origin?.deploymentId ?? added.deploymentId ?? null,
      origin: added.origin ? JSON.stringify(added.origin) : null,
    },
  );
  return Number(lastInsertRowid);
}

export function writeChecks(database: Database, key: number, history: CheckHistory): void {
  database.run(
    'UPDATE suite_questions SET checks = :checks, removed_checks = :removed WHERE key = :key',
    { key, checks: JSON.stringify(history.checks), removed: JSON.stringify(history.removedChecks) },
  );
}
