import type { Remote } from 'comlink';
import type { Holding } from '#contract/protection';
import type { Chore } from './chores';
import type { Database } from './database';
import type { ProcessLocks } from './process-locks';

export type ErasureOrder =
  /** What was deleted, or has outlived its retention period by `now`. */
  | { kind: 'due'; now: number; retentionDays: number | null }
  /** All that came from one user id, whole or short, whether or not it is pinned. */
  | { kind: 'citizen'; userId: string };

/** What a feature keeps in the database. `stored-features.ts` lists one for each feature. */
export interface Tables<Queries = unknown> {
  /** For each format number, the SQL that brings these tables to it. Released SQL never changes. */
  migrations: Record<number, string>;
  /** Runs in the store's worker. */
  open: (database: Database, locks: ProcessLocks) => Queries;
  /** Brings derived rows that an older analysis stamped up to date, the newest first. */
  rebuild?: (database: Database) => Chore;
  /** What is stored, and for how long. An erasure's preview is made of these counts. */
  holdings?: (database: Database, retentionDays: number | null) => Holding[];
  /**
   * Runs before the erasure of the features whose tables this one refers to. A preview runs it
   * and rolls back, so it changes nothing but tables.
   */
  erasure?: (database: Database, order: ErasureOrder, locks: ProcessLocks) => Chore;
}

export const defineTables = <Queries>(tables: Tables<Queries>) => tables;

/** A feature's queries, as the main thread calls them. */
export type Stored<Of extends Tables> = Remote<ReturnType<Of['open']>>;
