import { createRequire } from 'node:module';
import type { SQLInputValue } from 'node:sqlite';

export type Parameters = Record<string, SQLInputValue>;

export interface Statement {
  run(parameters: Parameters): { changes: number | bigint; lastInsertRowid: number | bigint };
  all(parameters: Parameters): unknown[];
  iterate(parameters: Parameters): Iterable<unknown>;
}

/** What the two builds of SQLite have in common. A plain file needs only the one in Node. */
export interface Sqlite {
  isOpen(): boolean;
  inTransaction(): boolean;
  exec(sql: string): void;
  /** The statement ignores a parameter that it does not name, and takes a missing one as NULL. */
  prepare(sql: string): Statement;
  close(): void;
}

/** The package's own types are not among its exports. */
type CipherDatabase = new (
  path: string,
  options: { timeout: number },
) => Pick<Sqlite, 'exec' | 'prepare' | 'close'> & {
  open: boolean;
  inTransaction: boolean;
  key(key: Buffer): void;
  unsafeMode(): void;
};

export const lockWaitMs = 5000;

function plainSqlite(path: string): Sqlite {
  // Loading it prints a warning, which only the workers that open plain files have turned off.
  const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
  const sqlite = new DatabaseSync(path, { timeout: lockWaitMs });
  return {
    isOpen: () => sqlite.isOpen,
    inTransaction: () => sqlite.isTransaction,
    exec: (sql) => sqlite.exec(sql),
    prepare(sql) {
      const statement = sqlite.prepare(sql);
      statement.setAllowUnknownNamedParameters(true);
      return statement;
    },
    close: () => sqlite.close(),
  };
}

/** `key` is 64 hex digits, and is used as it is: a random key needs no slow derivation. */
export function cipherSqlite(path: string, key: string | null): Sqlite {
  // The package's main entry finds its addon by making a diagnostic report, which is slow.
  const entry = `better-sqlite3-multiple-ciphers/${process.platform}-${process.arch}`;
  const Cipher = createRequire(import.meta.url)(entry) as CipherDatabase;
  const sqlite = new Cipher(path, { timeout: lockWaitMs });
  if (key !== null) {
    sqlite.exec(`PRAGMA cipher = 'chacha20'`);
    sqlite.key(Buffer.from(`raw:${key}`));
  }
  // As in Node's build, a write may happen while rows are being read.
  sqlite.unsafeMode();
  return {
    isOpen: () => sqlite.open,
    inTransaction: () => sqlite.inTransaction,
    exec: (sql) => sqlite.exec(sql),
    prepare(sql) {
      const statement = sqlite.prepare(sql);
      const nulls = Object.fromEntries((sql.match(/(?<=:)\w+/g) ?? []).map((name) => [name, null]));
      return {
        run: (parameters) => statement.run({ ...nulls, ...parameters }),
        all: (parameters) => statement.all({ ...nulls, ...parameters }),
        iterate: (parameters) => statement.iterate({ ...nulls, ...parameters }),
      };
    },
    close: () => sqlite.close(),
  };
}

export const connect = (path: string, key: string | null): Sqlite =>
  key === null ? plainSqlite(path) : cipherSqlite(path, key);
