import { lookedUpRetentionDays, undoDeleteMs } from '#contract/session';
import type { Database } from '../../storage/database';
import { removeFromIndex } from './search-index';
import { turnKeysOf } from './session-rows';

const dayMs = 24 * 60 * 60 * 1000;

/** Removes sessions so that none of their text stays in the file, the index or the log. */
export function eraseSessions(database: Database, ids: readonly string[]): void {
  if (ids.length === 0) return;
  database.transaction(() => {
    for (const id of ids) {
      for (const turnKey of turnKeysOf(database, id)) removeFromIndex(database, turnKey);
      database.run('DELETE FROM sessions WHERE id = :id', { id });
    }
  });
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
}

/** Deletion in two steps, so that it can be undone, and the retention periods. */
export function erasure(database: Database) {
  function eraseWhere(condition: string, before: number): number {
    const rows = database.all<{ id: string }>(`SELECT id FROM sessions WHERE ${condition}`, {
      before,
    });
    eraseSessions(
      database,
      rows.map((row) => row.id),
    );
    return rows.length;
  }

  return {
    deleteSession(id: string): void {
      database.run('UPDATE sessions SET deleted_at = :now WHERE id = :id', { id, now: Date.now() });
    },

    /** False if it is too late. */
    restoreSession: (id: string) =>
      database.run('UPDATE sessions SET deleted_at = NULL WHERE id = :id', { id }).changes > 0,

    /** By default, spares those that can still be brought back. */
    eraseDeleted: (before = Date.now() - undoDeleteMs) =>
      eraseWhere('deleted_at <= :before', before),

    eraseExpired(retentionDays: number | null, now = Date.now()): number {
      const eraseOlder = (kinds: string, days: number) =>
        eraseWhere(
          `kind IN (${kinds}) AND updated_at < :before AND NOT pinned`,
          now - days * dayMs,
        );
      return (
        eraseOlder(`'looked-up'`, lookedUpRetentionDays) +
        (retentionDays ? eraseOlder(`'asked', 'rerun', 'imported', 'looked-up'`, retentionDays) : 0)
      );
    },
  };
}
