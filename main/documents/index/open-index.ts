import { closeSync, openSync } from 'node:fs';
import { Database } from '../../storage/database';
import { removeWorkFiles } from '../../storage/encrypt-file';
import type { FolderAccess } from '../../storage/encryption-mark';
import { isDamagedIndex, removeIndex } from './index-file';
import schema from './schema.sql?raw';

/** Raise it with any change to the schema, to the readers, or to how figures are keyed. */
const version = 5;

const versionOf = (database: Database) =>
  database.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version;

function prepared(database: Database): Database {
  try {
    database.exec('PRAGMA auto_vacuum = INCREMENTAL');
    database.configure();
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

function openFile(path: string, key: string | null): Database {
  closeSync(openSync(path, 'a', 0o600));
  const database = prepared(new Database(path, key));
  removeWorkFiles(path);
  return database;
}

const inMemory = () => prepared(new Database(':memory:'));

/**
 * All that it holds can be fetched again, so one that is damaged or of another version starts
 * afresh, and where the data folder is locked or cannot be written it lives in memory.
 */
export function openIndex(path: string, { key, locked }: FolderAccess): Database {
  if (locked) return inMemory();
  try {
    return openFile(path, key);
  } catch (error) {
    if (!isDamagedIndex(error)) return inMemory();
    removeIndex(path);
    return openFile(path, key);
  }
}
