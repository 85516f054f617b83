import { closeSync, openSync } from 'node:fs';
import { definePhrases } from '#contract/phrase';
import { ProblemError, refuse } from '#contract/problem';
import { Database } from './database';
import { removeWorkFiles } from './encrypt-file';
import { formatOf, migrate } from './migrate';
import { storeProblems } from './store-problems';

const says = definePhrases('storeFile', {
  newer:
    'The saved sessions are in format {format}, from a newer version of the console. The file is left as it is; new answers are shown but not saved.',
  update: 'Update the console.',
  foreign:
    'sessions.db in the data folder belongs to another program. It is left as it is; new answers are shown but not saved.',
  moveAway: 'Move the file away.',
});

export const inMemory = ':memory:';

/** Checking a larger file would slow every start, so its damage shows when it is read. */
const largestCheckedBytes = 16 * 1024 * 1024;

/** Opens the store, or throws without having written to a file that it does not understand. */
export function openDatabase(
  path: string,
  steps: readonly string[],
  key: string | null = null,
): Database {
  if (path !== inMemory) closeSync(openSync(path, 'a', 0o600));
  const database = new Database(path, key);
  try {
    refuseForeignFormat(database, steps.length);
    refuseDamage(database);
    database.configure();
    if (path !== inMemory) removeWorkFiles(path);
    migrate(database, steps);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function refuseForeignFormat(database: Database, newestFormat: number): void {
  const hasTables = database.all('SELECT 1 FROM sqlite_schema LIMIT 1').length > 0;
  const format = formatOf(database);
  if (format > newestFormat) refuse('store-newer', says.newer({ format }), says.update);
  if (format === 0 && hasTables) refuse('store-damaged', says.foreign, says.moveAway);
}

function refuseDamage(database: Database): void {
  const [size] = database.all<{ bytes: number }>(
    'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size',
  );
  if (size && size.bytes > largestCheckedBytes) return;
  const [result] = database.all<{ quick_check: string }>('PRAGMA quick_check(1)');
  if (result?.quick_check !== 'ok') throw new ProblemError(storeProblems.damaged);
}
