import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { refuse } from '#contract/problem';
import { suiteNameLength, type CheckedQuestion, type SuiteListing } from '#contract/suite';
import type { Database } from '../../storage/database';
import type { ProcessLocks } from '../../storage/process-locks';
import { refusePastLimit } from '../files/suite-draft';
import { dropAnswers, erasing } from './held-answers';
import {
  insertQuestion,
  questionCount,
  readQuestion,
  readQuestions,
  refuseMissing,
  writeChecks,
} from './question-rows';

const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** Suites and their questions. */
export function suites(database: Database, locks: ProcessLocks) {
  const listSuites = () =>
    database.all<SuiteListing>(
      `SELECT id, name,
         (SELECT count(*) FROM suite_questions WHERE suite_id = suites.id) AS questionCount
       FROM suites WHERE owner IS NULL ORDER BY name COLLATE NOCASE`,
    );

  const findSuite = (name: string) => listSuites().find((suite) => sameName(suite.name, name));

  function requireFreeName(name: string, ownId?: string): void {
    if ((findSuite(name)?.id ?? ownId) === ownId) return;
    refuse('name-taken', `There is already a suite “${name}”.`, 'Choose another name.');
  }

  function insertSuite(name: string, owner: string | null): string {
    const id = randomUUID();
    database.run('INSERT INTO suites VALUES (:id, :name, :owner)', { id, name, owner });
    return id;
  }

  function deleteSuite(id: string): void {
    erasing(database, () => {
      const ofSuite = 'question_key IN (SELECT key FROM suite_questions WHERE suite_id = :id)';
      dropAnswers(database, ofSuite, { id });
      database.run('DELETE FROM suites WHERE id = :id', { id });
    });
  }

  return {
    listSuites,
    findSuite,
    deleteSuite,

    createSuite: (name: string) =>
      database.transaction(() => {
        requireFreeName(name);
        return insertSuite(name, null);
      }),

    renameSuite(id: string, name: string): void {
      database.transaction(() => {
        requireFreeName(name, id);
        database.run('UPDATE suites SET name = :name WHERE id = :id', { id, name });
      });
    },

    /** A suite that no list shows, and that goes when this process has, unless it is published. */
    createPrivateSuite: (name: string) => insertSuite(name, locks.self()),

    /** Lists a private suite, with a number after its name if that is taken. */
    publishSuite(id: string, wanted: string): void {
      database.transaction(() => {
        let name = wanted;
        for (let copy = 2; findSuite(name); copy++) {
          name = `${wanted.slice(0, suiteNameLength - 8)} (${copy})`;
        }
        database.run('UPDATE suites SET owner = NULL, name = :name WHERE id = :id', { id, name });
      });
    },

    eraseAbandonedSuites(): void {
      const unlisted = database.all<{ id: string; owner: string }>(
        'SELECT id, owner FROM suites WHERE owner IS NOT NULL',
      );
      for (const { id, owner } of unlisted) if (!locks.isAlive(owner)) deleteSuite(id);
    },

    suiteQuestions: (suiteId: string) =>
      readQuestions(database, 'suite_id = :suiteId', { suiteId }),

    addSuiteQuestion(suiteId: string, question: CheckedQuestion): void {
      database.transaction(() => {
        refusePastLimit(questionCount(database, suiteId) + 1);
        insertQuestion(database, suiteId, question);
      });
    },

    /** Answers to other words prove nothing, so a changed question loses those it had. */
    editSuiteQuestion(key: number, { question, checks }: CheckedQuestion): void {
      erasing(database, () => {
        const before = readQuestion(database, key) ?? refuseMissing('question');
        writeChecks(database, key, checks);
        if (isDeepStrictEqual(before.question, question)) return;
        dropAnswers(database, 'question_key = :key', { key });
        database.run('UPDATE suite_questions SET question = :question WHERE key = :key', {
          key,
          question: JSON.stringify(question),
        });
      });
    },

    deleteSuiteQuestion(key: number): void {
      erasing(database, () => {
        dropAnswers(database, 'question_key = :key', { key });
        database.run('DELETE FROM suite_questions WHERE key = :key', { key });
      });
    },
  };
}
