import { closeSync, fsyncSync, openSync, readSync, renameSync, rmSync, statSync } from 'node:fs';
import { definePhrases } from '#contract/phrase';
import { ProblemError, type Problem } from '#contract/problem';
import { cipherSqlite, type Sqlite } from './sqlite';
import { sqliteProblem, storeProblem, storeProblems } from './store-problems';

const says = definePhrases('encryptFile', {
  inUse: 'The data folder cannot be encrypted while another console or command is using it.',
  closeOthers: 'Close the other one, and try again.',
  full: 'The disk has no space for the encrypted copy. Nothing is lost.',
  freeSpace: 'Free as much space as the data folder takes, and try again.',
});

const inUse: Problem = { code: 'store-busy', message: says.inUse, nextStep: says.closeOthers };
const full: Problem = { code: 'disk-full', message: says.full, nextStep: says.freeSpace };

const plainHeader = Buffer.from('SQLite format 3\0');

function withFile<Value>(path: string, flags: string, use: (file: number) => Value): Value {
  const file = openSync(path, flags, 0o600);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

/**
 * `unreadable` is encrypted, or no database. Ask only while this process does not have the file
 * open: closing any descriptor of a file gives up all of the process's locks on it.
 */
export function contentOf(path: string): 'none' | 'plain' | 'unreadable' {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return 'none';
  const header = Buffer.alloc(plainHeader.length);
  withFile(path, 'r', (file) => readSync(file, header));
  return header.equals(plainHeader) ? 'plain' : 'unreadable';
}

const workFilesOf = (path: string) => ({ copy: `${path}.encrypting`, carrier: `${path}.carrier` });

/** What a killed conversion left. None is under way while anyone has the file open. */
export function removeWorkFiles(path: string): void {
  const { copy, carrier } = workFilesOf(path);
  for (const file of [copy, `${copy}-journal`, carrier]) rmSync(file, { force: true });
}

/** Folds the write-ahead log into the file, and keeps everyone else out until the connection closes. */
function attachAlone(sqlite: Sqlite, path: string): void {
  sqlite.prepare(`ATTACH :path AS plain KEY ''`).run({ path });
  sqlite.exec(`
    PRAGMA temp_store = MEMORY;
    PRAGMA plain.journal_mode = DELETE;
    PRAGMA plain.locking_mode = EXCLUSIVE;
    BEGIN EXCLUSIVE;
    COMMIT;
  `);
}

/**
 * Writes an encrypted copy, and renames it over the plain file, so that after a kill one of the
 * two is whole. Encrypting in place would write the plain pages to a journal first.
 */
function replaceByEncrypted(path: string, key: string, beforeReplacing?: () => void): void {
  const { copy, carrier } = workFilesOf(path);
  const { ino } = statSync(path);
  // VACUUM INTO encrypts with the key of the main database, so an empty one carries the key.
  const sqlite = cipherSqlite(carrier, key);
  try {
    attachAlone(sqlite, path);
    // Another process converted the file while this one waited for its lock.
    if (statSync(path).ino !== ino) throw new ProblemError(inUse);
    try {
      rmSync(`${copy}-journal`, { force: true });
      withFile(copy, 'w', () => undefined);
      sqlite.prepare('VACUUM plain INTO :copy').run({ copy });
      withFile(copy, 'r+', fsyncSync);
      beforeReplacing?.();
      // Windows renames nothing over an open file, which there keeps others out as well.
      if (process.platform === 'win32') sqlite.close();
      renameSync(copy, path);
    } finally {
      rmSync(copy, { force: true });
    }
  } finally {
    sqlite.close();
    rmSync(carrier, { force: true });
  }
}

/** Leaves alone a file that is not plain. This process must not have it open. */
export function encryptFile(path: string, key: string, beforeReplacing?: () => void): void {
  try {
    if (contentOf(path) === 'plain') replaceByEncrypted(path, key, beforeReplacing);
  } catch (error) {
    const problem = sqliteProblem(error);
    if (problem === storeProblems.busy) throw new ProblemError(inUse);
    throw new ProblemError(problem === storeProblems.full ? full : storeProblem(error));
  }
}

export function opensWith(path: string, key: string): boolean {
  const sqlite = cipherSqlite(path, key);
  try {
    sqlite.exec('SELECT 1 FROM sqlite_schema');
    return true;
  } catch {
    return false;
  } finally {
    sqlite.close();
  }
}
