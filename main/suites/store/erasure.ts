import { isOfCitizen } from '../../sessions/store/erasure';
import { eachOf, type Chore } from '../../storage/chores';
import type { Database } from '../../storage/database';
import type { ProcessLocks } from '../../storage/process-locks';
import type { ErasureOrder } from '../../storage/tables';
import { dropAnswers } from './held-answers';

export function dropQuestion(database: Database, key: number): void {
  dropAnswers(database, 'question_key = :key', { key });
  database.run('DELETE FROM suite_questions WHERE key = :key', { key });
}

/** A question at a time, and each suite once it is empty. */
export function droppingSuites(database: Database, ids: string[]): Chore {
  return {
    next: () =>
      database.all(
        `SELECT id, (SELECT key FROM suite_questions WHERE suite_id = suites.id LIMIT 1) AS key
         FROM suites WHERE id IN (SELECT value FROM json_each(:ids)) LIMIT 1`,
        { ids: JSON.stringify(ids) },
      )[0],
    perform({ id, key }: { id: string; key: number | null }) {
      if (key === null) database.run('DELETE FROM suites WHERE id = :id', { id });
      else dropQuestion(database, key);
    },
  };
}

/** A suite pins its questions, so only a citizen's erasure takes one out of a listed suite. */
export function suiteErasure(database: Database, order: ErasureOrder, locks: ProcessLocks): Chore {
  if (order.kind === 'citizen') {
    const questions = database.all<{ key: number }>(
      `SELECT key FROM suite_questions WHERE ${isOfCitizen('origin')}`,
      { userId: order.userId },
    );
    return eachOf(questions, ({ key }) => dropQuestion(database, key));
  }
  const abandoned = database
    .all<{ id: string; process: string }>(
      'SELECT id, process FROM suites WHERE process IS NOT NULL',
    )
    .filter(({ process }) => !locks.isAlive(process));
  return droppingSuites(
    database,
    abandoned.map(({ id }) => id),
  );
}
