import { join } from 'node:path';
import { Database } from './database';
import { contentOf } from './encrypt-file';
import type { FolderAccess } from './encryption-mark';
import { formatOf, newestFormat } from './migrate';
import { cipherSqlite } from './sqlite';

/**
 * One quick read on the main thread, before the store's worker has opened the file. It gives null
 * where there is no file of today's format to read; the worker deals with that, and says why.
 */
export function glanceAtStore<Value>(
  dataFolder: string,
  { key, locked }: FolderAccess,
  read: (database: Database) => Value,
): Value | null {
  const path = join(dataFolder, 'sessions.db');
  let database: Database | undefined;
  try {
    if (locked || contentOf(path) === 'none') return null;
    // Node's own build would print its warning from this thread.
    database = new Database(path, key, cipherSqlite);
    database.exec('PRAGMA busy_timeout = 0');
    return formatOf(database) === newestFormat ? read(database) : null;
  } catch {
    return null;
  } finally {
    database?.close();
  }
}
