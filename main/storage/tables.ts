import type { Remote } from 'comlink';
import type { Database } from './database';
import type { ProcessLocks } from './process-locks';

/** What a feature keeps in the database. `stored-features.ts` lists one for each feature. */
export interface Tables<Queries = unknown> {
  /** For each format number, the SQL that brings these tables to it. Released SQL never changes. */
  migrations: Record<number, string>;
  /** Runs in the store's worker. */
  open: (database: Database, locks: ProcessLocks) => Queries;
}

export const defineTables = <Queries>(tables: Tables<Queries>) => tables;

/** A feature's queries, as the main thread calls them. */
export type Stored<Of extends Tables> = Remote<ReturnType<Of['open']>>;
