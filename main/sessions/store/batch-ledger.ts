import { budgetWindowMs } from '#contract/batch';
import type { Database } from '../../storage/database';
import type { ProcessLocks } from '../../storage/process-locks';

const busyRetryMs = 200;

/** The questions that batches sent to each deployment, by the app and the command line alike. */
export function batchLedger(database: Database, locks: ProcessLocks) {
  /** When the questions that still count were sent, oldest first. */
  const recentBatchSends = (address: string, now = Date.now()) =>
    database
      .all<{ sentAt: number }>(
        `SELECT min(sent_at, :now) AS sentAt FROM batch_sends
         WHERE address = :address AND sent_at > :since ORDER BY sent_at`,
        { address, now, since: now - budgetWindowMs },
      )
      .map((row) => row.sentAt);

  return {
    recentBatchSends,

    /** Takes the deployment's one slot, or says how long to wait, and why. */
    takeBatchSlot(
      address: string,
      rate: number,
      now = Date.now(),
    ): { waitMs: number; reason: 'budget' | 'busy' } | null {
      return database.transaction(() => {
        // After the clock is set back, a send in the future would block until then.
        database.run('UPDATE batch_sends SET sent_at = :now WHERE sent_at > :now', { now });
        const blocking = recentBatchSends(address, now).at(-rate);
        if (blocking !== undefined) {
          return { waitMs: blocking + budgetWindowMs - now, reason: 'budget' };
        }
        const holders = database.all<{ owner: string }>(
          'SELECT owner FROM batch_sends WHERE address = :address AND owner IS NOT NULL',
          { address },
        );
        if (holders.some(({ owner }) => locks.isAlive(owner))) {
          return { waitMs: busyRetryMs, reason: 'busy' };
        }
        database.run('DELETE FROM batch_sends WHERE address = :address AND sent_at <= :since', {
          address,
          since: now - budgetWindowMs,
        });
        database.run('INSERT INTO batch_sends VALUES (:address, :now, :owner)', {
          address,
          now,
          owner: locks.self(),
        });
        return null;
      });
    },

    releaseBatchSlot(address: string): void {
      database.run(
        'UPDATE batch_sends SET owner = NULL WHERE address = :address AND owner = :owner',
        { address, owner: locks.self() },
      );
    },
  };
}
