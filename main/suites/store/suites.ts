import { randomUUID } from 'node:crypto';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { suiteNameLength, type SuiteListing } from '#contract/suite';
import { eraseDiscarded } from '../../sessions/store/erasure';
import { inSlices } from '../../storage/chores';
import type { Database } from '../../storage/database';
import type { ProcessLocks } from '../../storage/process-locks';
import { droppingSuites } from './erasure';

const says = definePhrases('suiteNames', {
  taken: 'There is already a suite “{name}”.',
  chooseAnother: 'Choose another name.',
});

export const listSuites = (database: Database): SuiteListing[] =>
  database
    .all<Omit<SuiteListing, 'hasReferenceAnswers'> & { references: number }>(
      `SELECT id, name, count(key) AS questionCount, count(reference_answer) AS "references"
       FROM suites LEFT JOIN suite_questions ON suite_id = id
       WHERE process IS NULL GROUP BY id ORDER BY name COLLATE NOCASE`,
    )
    .map(({ references, ...suite }) => ({ ...suite, hasReferenceAnswers: references > 0 }));

export const findSuite = (database: Database, name: string) =>
  listSuites(database).find((suite) => suite.name.toLowerCase() === name.toLowerCase());

export function insertSuite(database: Database, name: string, process: string | null = null) {
  const id = randomUUID();
  database.run('INSERT INTO suites VALUES (:id, :name, :process)', { id, name, process });
  return id;
}

/** Suites and their names. */
export function suites(database: Database, locks: ProcessLocks) {
  function requireFreeName(name: string, ownId?: string): void {
    if ((findSuite(database, name)?.id ?? ownId) === ownId) return;
    refuse('name-taken', says.taken({ name }), says.chooseAnother);
  }

  return {
    listSuites: () => listSuites(database),
    findSuite: (name: string) => findSuite(database, name),

    createSuite: (name: string): string =>
      database.transaction(() => {
        requireFreeName(name);
        return insertSuite(database, name);
      }),

    renameSuite(id: string, name: string): void {
      database.transaction(() => {
        requireFreeName(name, id);
        database.run('UPDATE suites SET name = :name WHERE id = :id', { id, name });
      });
    },

    /** A suite that no list shows, and that goes when this process has, unless it is published. */
    createPrivateSuite: (name: string): string => insertSuite(database, name, locks.self()),

    /** Lists a private suite, with a number after its name if that is taken. */
    publishSuite(id: string, wanted: string): void {
      database.transaction(() => {
        let name = wanted;
        for (let copy = 2; findSuite(database, name); copy++) {
          name = `${wanted.slice(0, suiteNameLength - 8)} (${copy})`;
        }
        database.run('UPDATE suites SET process = NULL, name = :name WHERE id = :id', { id, name });
      });
    },

    /** It is made private first, so that the next erasure finishes what a killed process began. */
    async deleteSuite(id: string): Promise<void> {
      database.run('UPDATE suites SET process = :self WHERE id = :id', { id, self: locks.self() });
      await inSlices(database, droppingSuites(database, [id]));
      await eraseDiscarded(database);
    },
  };
}
