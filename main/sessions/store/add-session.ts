import type { Origin } from '#contract/session';
import { readTurn } from '../../analysis/read-turn';
import type { Database } from '../../storage/database';
import { writeDerived } from './derived-columns';
import { eraseSessionRows } from './erasure';
import type { StoredSession } from './records';
import { touchSession, turnKeysOf } from './session-rows';
import { appendReads, readStoredTurn, writeAttachment, writeTurn } from './turn-rows';

/** Whatever comes from outside is the start of its own line of copies. */
const originOf = ({ id, origin, fromCitizen, turns }: StoredSession): Origin | null =>
  origin ??
  (fromCitizen
    ? { sessionId: id, deploymentId: turns[0]?.deploymentId ?? null, queryId: null, userId: null }
    : null);

/** A query that is looked up again may have been rated since, and format 1 did not keep who asked. */
function learnFrom(database: Database, id: string, { origin, turns }: StoredSession): void {
  if (origin?.userId) {
    database.run(
      `UPDATE sessions SET origin = json_set(origin, '$.userId', :userId)
       WHERE origin IS NOT NULL AND origin ->> 'sessionId' = :id`,
      { id, userId: origin.userId },
    );
  }
  const feedback = turns[0]?.recording.feedback;
  const [turnKey] = turnKeysOf(database, id);
  const stored = turnKey === undefined ? null : readStoredTurn(database, turnKey);
  if (!feedback || turnKey === undefined || !stored) return;
  const { reads, ...head } = { ...stored.recording, feedback };
  appendReads(database, turnKey, head, []);
  writeDerived(database, turnKey, { ...head, reads }, readTurn({ ...head, reads }));
}

/** Adds a finished session. If one with the same `importKey` is here already, that one's id is given instead. */
export function addSession(
  database: Database,
  session: StoredSession,
  importKey: string | null = null,
): { id: string; added: boolean } {
  const { turns, ...header } = session;
  // Read before the write lock is taken, since analysis is the slow part.
  const read = turns.map((stored) => ({ ...stored, turn: readTurn(stored.recording) }));

  return database.transaction(() => {
    const [known] = database.all<{ id: string; discarded: number }>(
      `SELECT id, deleted_at IS NOT NULL AND deleted_by IS NULL AS discarded
       FROM sessions WHERE import_key = :importKey`,
      { importKey },
    );
    if (known && !known.discarded) {
      const { id } = known;
      database.run('UPDATE sessions SET deleted_at = NULL, deleted_by = NULL WHERE id = :id', {
        id,
      });
      learnFrom(database, id, session);
      return { id, added: false };
    }
    // It may be half erased, and its ids may be those of the new one.
    if (known) eraseSessionRows(database, known.id);
    touchSession(database, { ...header, origin: originOf(session) }, importKey);
    for (const { recording, attachments, turn, ...rest } of read) {
      const place = { ...rest, sessionId: header.id };
      const key = writeTurn(database, { place, recording, turn }, null);
      for (const [name, value] of Object.entries(attachments)) {
        writeAttachment(database, key, name, value);
      }
    }
    return { id: header.id, added: true };
  });
}
