import { closeSync, openSync, rmSync } from 'node:fs';
import { problemOf } from '#contract/problem';
import { Database } from '../../storage/database';
import schema from './schema.sql?raw';

/** Raise it with any change to the schema, to the readers, or to how figures are keyed. */
const version = 4;

export const isDamagedIndex = (error: unknown) => problemOf(error).code === 'store-damaged';

const versionOf = (database: Database) =>
  database.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version;

function prepared(database: Database): Database {
  try {
    database.exec(`
      PRAGMA auto_vacuum = INCREMENTAL;
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = NORMAL;
      PRAGMA secure_delete = ON;
      PRAGMA temp_store = MEMORY;
    `);
    if (versionOf(database) !== version) {
      database.transaction(() => {
        if (versionOf(database) !== version)
          database.exec(`${schema} PRAGMA user_version = ${version}`);
      });
    }
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function openFile(path: string): Database {
  closeSync(openSync(path, 'a', 0o600));
  return prepared(new Database(path));
}

export function removeIndex(path: string): void {
  for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
}

/**
 * All that it holds can be fetched again, so one that is damaged or of another version starts
 * afresh, and where the data folder cannot be written it lives in memory.
 */
export function openIndex(path: string): Database {
  try {
    return openFile(path);
  } catch (error) {
    if (!isDamagedIndex(error)) return prepared(new Database(':memory:'));
    removeIndex(path);
    return openFile(path);
  }
}
