import { setTimeout as sleep } from 'node:timers/promises';
import { ProblemError } from '#contract/problem';
import type { Holding } from '#contract/protection';
import { inSlices } from './chores';
import type { Database } from './database';
import type { ProcessLocks } from './process-locks';
import { storeProblems } from './store-problems';
import type { ErasureOrder, Tables } from './tables';

const logTries = 100;
const logRetryMs = 50;

/** Deleted text lives on in the write-ahead log until then, which needs a moment with no other user. */
export async function emptyLog(database: Database): Promise<void> {
  for (let tries = 1; database.isOpen && !database.tryToEmptyLog(); tries++) {
    if (tries === logTries) throw new ProblemError(storeProblems.busy);
    await sleep(logRetryMs);
  }
}

/** The rebuilds and erasures of all features. */
export function upkeep(database: Database, locks: ProcessLocks, features: Record<string, Tables>) {
  const rebuilds = Object.values(features).flatMap(({ rebuild }) => rebuild?.(database) ?? []);
  const holdings = (retentionDays: number | null): Holding[] =>
    Object.values(features).flatMap((tables) => tables.holdings?.(database, retentionDays) ?? []);

  return {
    holdings,

    /** It erases, counts and rolls back, so it cannot differ from what the erasure does. */
    previewErasure: (order: ErasureOrder): Holding[] =>
      database.rehearse(() => {
        const before = holdings(null);
        for (const { erasure } of Object.values(features).reverse()) {
          const chore = erasure?.(database, order, locks);
          for (let item; (item = chore?.next()) !== undefined;) chore?.perform(item);
        }
        const left = new Map(holdings(null).map(({ kind, count }) => [kind, count]));
        return before
          .map((held) => ({ ...held, count: held.count - (left.get(held.kind) ?? 0) }))
          .filter(({ count }) => count > 0);
      }),

    /** Settles when all derived rows are up to date, with how many were not. */
    async rebuild(): Promise<number> {
      let rebuilt = 0;
      for (const chore of rebuilds) rebuilt += await inSlices(database, chore);
      return rebuilt;
    },

    /** Settles when no trace is left in the files, with how many things each feature erased. */
    async erase(order: ErasureOrder): Promise<Record<string, number>> {
      const erased: Record<string, number> = {};
      for (const [name, { erasure }] of Object.entries(features).reverse()) {
        if (!erasure || !database.isOpen) continue;
        erased[name] = await inSlices(database, erasure(database, order, locks));
      }
      // Even if nothing was due: a process may have been killed just after it erased.
      await emptyLog(database);
      return erased;
    },
  };
}
