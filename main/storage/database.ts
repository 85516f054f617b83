import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { ProblemError } from '#contract/problem';
import { sqliteProblem, storeProblems } from './store-problems';

type Parameters = Record<string, SQLInputValue>;

const lockWaitMs = 5000;

/** SQLite with named parameters, and statements that are prepared once. */
export class Database {
  private readonly sqlite: DatabaseSync;
  private readonly statements = new Map<string, StatementSync>();
  private foundDamage = false;

  constructor(path: string) {
    this.sqlite = new DatabaseSync(path, { timeout: lockWaitMs });
  }

  get isOpen(): boolean {
    return this.sqlite.isOpen;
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
    return this.sqlite.isTransaction;
  }

  private prepare(sql: string): StatementSync {
    let statement = this.statements.get(sql);
    if (!statement) {
      statement = this.sqlite.prepare(sql);
      statement.setAllowUnknownNamedParameters(true);
      this.statements.set(sql, statement);
    }
    return statement;
  }
}
