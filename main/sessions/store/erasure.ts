import { lookedUpRetentionDays } from '#contract/session';
import { inSlices, type Chore } from '../../storage/chores';
import type { Database } from '../../storage/database';
import type { ProcessLocks } from '../../storage/process-locks';
import type { ErasureOrder } from '../../storage/tables';
import { emptyLog } from '../../storage/upkeep';
import { removeFromIndex } from './search-index';
import { turnKeysOf } from './session-rows';

const dayMs = 24 * 60 * 60 * 1000;

type Parameters = Record<string, string | number | null>;

/** SQL: whether the `Origin` in this JSON column is that of `:userId`, given whole or short. */
export const isOfCitizen = (origin: string) =>
  `(${origin} ->> 'userId' = :userId
    OR substr(${origin} ->> 'userId', -length(:userId) - 1) = '#' || :userId)`;

/** Hides sessions at once and for good. Their text stays in the file until the next erasure. */
export function discardSessions(
  database: Database,
  condition: string,
  parameters: Parameters,
): void {
  const which = `(${condition}) AND (deleted_at IS NULL OR deleted_by IS NOT NULL)`;
  // Mostly there is none, and then no write lock is waited for.
  if (database.all(`SELECT 1 FROM sessions WHERE ${which} LIMIT 1`, parameters).length === 0)
    return;
  database.run(`UPDATE sessions SET deleted_at = 0, deleted_by = NULL WHERE ${which}`, parameters);
}

/** A turn at a time, so that a long session makes no long transaction. */
function erasingDiscarded(database: Database): Chore<{ id: string; turnKey: number | null }> {
  return {
    next: () =>
      database.all<{ id: string; turnKey: number | null }>(
        `SELECT id, (SELECT min(key) FROM turns WHERE session_id = sessions.id) AS turnKey
         FROM sessions INDEXED BY sessions_deleted
         WHERE deleted_at IS NOT NULL AND deleted_by IS NULL LIMIT 1`,
      )[0],
    perform({ id, turnKey }) {
      if (turnKey !== null) removeFromIndex(database, turnKey);
      database.run('DELETE FROM turns WHERE key = :turnKey', { turnKey });
      database.run(
        'DELETE FROM sessions WHERE id = :id AND NOT EXISTS (SELECT 1 FROM turns WHERE session_id = :id)',
        { id },
      );
    },
  };
}

/** Leaves no text of discarded sessions in the file, the index or the log. */
export async function eraseDiscarded(database: Database): Promise<void> {
  await inSlices(database, erasingDiscarded(database));
  await emptyLog(database);
}

/**
 * A pin or a suite keeps a session. Copies go with the session that they came from. A copy of a
 * stored query that has outlived that session is kept no longer than such a query would be.
 */
const expired = `kind != 'suite' AND NOT pinned AND id IN (
  WITH outlived AS (
    SELECT id FROM sessions WHERE kind IN ('asked', 'rerun', 'imported', 'looked-up')
      AND updated_at < :retainedSince AND NOT pinned
    UNION SELECT id FROM sessions WHERE kind = 'looked-up' AND updated_at < :lookedUpSince AND NOT pinned
  )
  SELECT id FROM outlived
  UNION SELECT id FROM sessions AS copy INDEXED BY sessions_by_origin WHERE origin IS NOT NULL AND (
    origin ->> 'sessionId' IN outlived
    OR origin ->> 'queryId' IS NOT NULL AND updated_at < :lookedUpSince
      AND NOT EXISTS (SELECT 1 FROM sessions WHERE id = copy.origin ->> 'sessionId')
  )
)`;

function discardAbandonedDeletions(database: Database, locks: ProcessLocks): void {
  const deleters = database.all<{ process: string }>(
    'SELECT DISTINCT deleted_by AS process FROM sessions WHERE deleted_at IS NOT NULL AND deleted_by IS NOT NULL',
  );
  for (const { process } of deleters) {
    if (!locks.isAlive(process)) discardSessions(database, 'deleted_by = :process', { process });
  }
}

/** Hides all that the order covers at once, and gives the chore of erasing it, turn by turn. */
export function sessionErasure(
  database: Database,
  order: ErasureOrder,
  locks: ProcessLocks,
): Chore {
  if (order.kind === 'citizen') {
    discardSessions(database, isOfCitizen('origin'), { userId: order.userId });
  } else {
    const { now, retentionDays } = order;
    discardAbandonedDeletions(database, locks);
    discardSessions(database, expired, {
      retainedSince: retentionDays === null ? 0 : now - retentionDays * dayMs,
      lookedUpSince: now - lookedUpRetentionDays * dayMs,
    });
  }
  return erasingDiscarded(database);
}

/** Deletion in two steps, so that it can be undone for as long as this process allows. */
export const deletion = (database: Database, locks: ProcessLocks) => ({
  deleteSession(id: string): void {
    database.run(
      'UPDATE sessions SET deleted_at = :now, deleted_by = :process WHERE id = :id AND deleted_at IS NULL',
      { id, now: Date.now(), process: locks.self() },
    );
  },

  /** False if it is too late. */
  restoreSession: (id: string) =>
    database.run(
      `UPDATE sessions SET deleted_at = NULL, deleted_by = NULL
       WHERE id = :id AND (deleted_at IS NULL OR deleted_by IS NOT NULL)`,
      { id },
    ).changes > 0,

  /** Erases a deleted session, unless it has been brought back. */
  async confirmDeletion(id: string): Promise<void> {
    discardSessions(database, 'id = :id AND deleted_at IS NOT NULL', { id });
    await eraseDiscarded(database);
  },
});

export function eraseSessionRows(database: Database, id: string): void {
  for (const turnKey of turnKeysOf(database, id)) removeFromIndex(database, turnKey);
  database.run('DELETE FROM sessions WHERE id = :id', { id });
}
