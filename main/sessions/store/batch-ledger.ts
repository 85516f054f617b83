import type { Database } from './database';
import type { Owners } from './owners';

export const budgetWindowMs = 15 * 60 * 1000;
const busyRetryMs = 200;

/** The questions that batches sent to each deployment, by the app and the command line alike. */
export function batchLedger(database: Database, owners: Owners) {
  /** When the questions that still count were sent, oldest first. */
  const recentBatchSends = (deploymentId: string, now = Date.now()) =>
    database
      .all<{ sentAt: number }>(
        `SELECT sent_at AS sentAt FROM batch_sends
         WHERE deployment_id = :deploymentId AND sent_at > :since ORDER BY sent_at`,
        { deploymentId, since: now - budgetWindowMs },
      )
      .map((row) => row.sentAt);

  return {
    recentBatchSends,

    /** Takes the deployment's one slot, or says how long to wait, and why. */
    takeBatchSlot(
      deploymentId: string,
      rate: number,
      now = Date.now(),
    ): { waitMs: number; reason: 'budget' | 'busy' } | null {
      return database.transaction(() => {
        const blocking = recentBatchSends(deploymentId, now).at(-rate);
        if (blocking !== undefined) {
          return { waitMs: blocking + budgetWindowMs - now, reason: 'budget' };
        }
        const holders = database.all<{ owner: string }>(
          'SELECT owner FROM batch_sends WHERE deployment_id = :deploymentId AND owner IS NOT NULL',
          { deploymentId },
        );
        if (holders.some(({ owner }) => owners.isAlive(owner))) {
          return { waitMs: busyRetryMs, reason: 'busy' };
        }
        database.run(
          'DELETE FROM batch_sends WHERE deployment_id = :deploymentId AND sent_at <= :since',
          { deploymentId, since: now - budgetWindowMs },
        );
        database.run('INSERT INTO batch_sends VALUES (:deploymentId, :now, :owner)', {
          deploymentId,
          now,
          owner: owners.self(),
        });
        return null;
      });
    },

    releaseBatchSlot(deploymentId: string): void {
      database.run(
        'UPDATE batch_sends SET owner = NULL WHERE deployment_id = :deploymentId AND owner = :owner',
        { deploymentId, owner: owners.self() },
      );
    },
  };
}
