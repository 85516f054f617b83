import { ProblemError } from '#contract/problem';
import { contentOf, encryptFile } from './encrypt-file';
import { connect, lockWaitMs, type Parameters, type Sqlite, type Statement } from './sqlite';
import { sqliteProblem, storeProblems } from './store-problems';

/** The system's file cache holds only encrypted pages. This keeps the search texts of 100,000 turns. */
const decryptedKibibytesKept = 64 * 1024;

/** SQLite with named parameters, and statements that are prepared once. */
export class Database {
  private sqlite: Sqlite;
  private readonly statements = new Map<string, Statement>();
  private foundDamage = false;

  constructor(
    private readonly path: string,
    private key: string | null = null,
    open = connect,
  ) {
    this.sqlite = open(path, key);
  }

  get isOpen(): boolean {
    return this.sqlite.isOpen();
  }

  /** Sets it up to be shared between processes, and to leave no deleted or sorted text on the disk. */
  configure(): void {
    this.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = NORMAL;
      PRAGMA secure_delete = ON;
      PRAGMA temp_store = MEMORY;
    `);
    if (this.key !== null) this.exec(`PRAGMA cache_size = -${decryptedKibibytesKept}`);
  }

  /** Encrypts the file, and goes on with it. After a refusal it goes on with the plain one. */
  encrypt(key: string, beforeReplacing: () => void): void {
    if (this.key !== null) return;
    if (this.foundDamage) throw new ProblemError(storeProblems.damaged);
    this.sqlite.close();
    this.statements.clear();
    try {
      encryptFile(this.path, key, beforeReplacing);
    } finally {
      if (contentOf(this.path) !== 'plain') this.key = key;
      this.sqlite = connect(this.path, this.key);
      this.configure();
    }
  }

  exec(sql: string): void {
    this.guarded(() => this.sqlite.exec(sql));
  }

  run(sql: string, parameters: Parameters = {}) {
    return this.guarded(() => this.prepare(sql).run(parameters));
  }

  all<Row>(sql: string, parameters: Parameters = {}): Row[] {
    return this.guarded(() => this.prepare(sql).all(parameters) as Row[]);
  }

  /** `rows` is what follows FROM. */
  count(rows: string): number {
    return this.all<{ count: number }>(`SELECT count(*) AS count FROM ${rows}`)[0]?.count ?? 0;
  }

  /** Rows one at a time, for a caller that may stop early. */
  *each<Row>(sql: string, parameters: Parameters = {}): Iterable<Row> {
    try {
      yield* this.prepare(sql).iterate(parameters) as Iterable<Row>;
    } catch (error) {
      this.fail(error);
    }
  }

  /** Joins the transaction in progress, if there is one. */
  transaction<Value>(work: () => Value): Value {
    if (this.inTransaction()) return work();
    this.exec('BEGIN IMMEDIATE');
    try {
      const value = work();
      this.exec('COMMIT');
      return value;
    } catch (error) {
      // After a full disk SQLite has already rolled back.
      if (this.inTransaction()) this.exec('ROLLBACK');
      throw error;
    }
  }

  /** Does the work, and takes back all that it wrote. */
  rehearse<Value>(work: () => Value): Value {
    this.exec('BEGIN IMMEDIATE');
    try {
      return work();
    } finally {
      if (this.inTransaction()) this.exec('ROLLBACK');
    }
  }

  /** False, at once, if another process is using the write-ahead log. */
  tryToEmptyLog(): boolean {
    this.exec('PRAGMA busy_timeout = 0');
    try {
      return !this.all<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')[0]?.busy;
    } finally {
      this.exec(`PRAGMA busy_timeout = ${lockWaitMs}`);
    }
  }

  close(): void {
    this.sqlite.close();
  }

  private guarded<Value>(work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Once damage shows, what is whole can still be read, but nothing more is written. */
  private fail(error: unknown): never {
    const problem = this.foundDamage ? storeProblems.damaged : sqliteProblem(error);
    if (problem === storeProblems.damaged) {
      this.foundDamage = true;
      this.sqlite.exec('PRAGMA query_only = ON');
    }
    throw problem ? new ProblemError(problem) : error;
  }

  private inTransaction(): boolean {
    return this.sqlite.inTransaction();
  }

  private prepare(sql: string): Statement {
    let statement = this.statements.get(sql);
    if (!statement) {
      statement = this.sqlite.prepare(sql);
      this.statements.set(sql, statement);
    }
    return statement;
  }
}
