import { closeSync, openSync } from 'node:fs';
import { refuse } from '#contract/problem';
import { Database } from './database';
import { formatOf, migrate, migrations } from './migrate';

export const inMemory = ':memory:';

/** Opens the store, or throws without having written to a file that it does not understand. */
export function openDatabase(path: string): Database {
  if (path !== inMemory) closeSync(openSync(path, 'a', 0o600));
  const database = new Database(path);
  try {
    refuseForeignFormat(database);
    database.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = NORMAL;
      PRAGMA secure_delete = ON;
      PRAGMA temp_store = MEMORY;
    `);
    migrate(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function refuseForeignFormat(database: Database): void {
  const hasTables = database.all('SELECT 1 FROM sqlite_schema LIMIT 1').length > 0;
  const format = formatOf(database);
  if (format > migrations.length) {
    refuse(
      'store-newer',
      `The saved sessions are in format ${format}, from a newer version of the console. The file is left as it is; new answers are shown but not saved.`,
      'Update the console.',
    );
  }
  if (format === 0 && hasTables) {
    refuse(
      'store-damaged',
      'sessions.db in the data folder belongs to another program. It is left as it is; new answers are shown but not saved.',
      'Move the file away.',
    );
  }
}
