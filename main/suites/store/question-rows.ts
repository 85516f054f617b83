import { refuse } from '#contract/problem';
import type { Question } from '#contract/question';
import type { Check, SuiteQuestion } from '#contract/suite';
import type { Database } from '../../storage/database';
import type { DraftQuestion } from '../files/suite-draft';

interface QuestionRow {
  key: number;
  question: string;
  checks: string;
  referenceAnswer: string | null;
  fromCitizen: number;
  sessionId: string | null;
  turnId: string;
}

export const refuseMissing = (what: 'suite' | 'question' | 'run') =>
  refuse('suite-missing', `That ${what} is no longer here.`, 'Pick another.');

export const readQuestions = (
  database: Database,
  condition: string,
  parameters: Record<string, string | number>,
): SuiteQuestion[] =>
  database
    .all<QuestionRow>(
      `SELECT key, question, checks, reference_answer AS referenceAnswer,
              from_citizen AS fromCitizen, session_id AS sessionId, turn_id AS turnId
       FROM suite_questions LEFT JOIN suite_answers ON question_key = key AND run_id IS NULL
       WHERE ${condition} ORDER BY key`,
      parameters,
    )
    .map(({ sessionId, turnId, ...row }) => ({
      ...row,
      question: JSON.parse(row.question) as Question,
      checks: JSON.parse(row.checks) as Check[],
      fromCitizen: row.fromCitizen === 1,
      baseline: sessionId ? { sessionId, turnId } : null,
    }));

export const readQuestion = (database: Database, key: number): SuiteQuestion | undefined =>
  readQuestions(database, 'key = :key', { key })[0];

export const questionCount = (database: Database, suiteId: string) =>
  database.all<{ count: number }>(
    'SELECT count(*) AS count FROM suite_questions WHERE suite_id = :suiteId',
    { suiteId },
  )[0]?.count ?? 0;

export function insertQuestion(
  database: Database,
  suiteId: string,
  { question, checks, referenceAnswer, fromCitizen }: DraftQuestion,
  deploymentId: string | null = null,
): number {
  const { lastInsertRowid } = database.run(
    `INSERT INTO suite_questions
       (suite_id, question, checks, reference_answer, from_citizen, deployment_id)
     VALUES (:suiteId, :question, :checks, :referenceAnswer, :fromCitizen, :deploymentId)`,
    {
      suiteId,
      question: JSON.stringify(question),
      checks: JSON.stringify(checks),
      referenceAnswer: referenceAnswer ?? null,
      fromCitizen: Number(fromCitizen ?? false),
      deploymentId,
    },
  );
  return Number(lastInsertRowid);
}

export function writeChecks(database: Database, key: number, checks: Check[]): void {
  database.run('UPDATE suite_questions SET checks = :checks WHERE key = :key', {
    key,
    checks: JSON.stringify(checks),
  });
}
