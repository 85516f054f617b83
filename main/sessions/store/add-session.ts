import type { Origin } from '#contract/session';
import { eachOf, inSlices } from '../../storage/chores';
import type { Database } from '../../storage/database';
import { eraseSessionRows } from './erasure';
import { rebuildTurn } from './rebuild';
import type { StoredSession } from './records';
import { touchSession, turnKeysOf } from './session-rows';
import { writeAttachment, writeRecording } from './turn-rows';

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
  if (!feedback || turnKey === undefined) return;
  database.run(
    `UPDATE recordings SET head = json_set(head, '$.feedback', json(:feedback)) WHERE turn_key = :turnKey`,
    { turnKey, feedback: JSON.stringify(feedback) },
  );
  rebuildTurn(database, turnKey);
}

function writeSession(database: Database, session: StoredSession, importKey: string | null) {
  const { turns, ...header } = session;
  const [known] = database.all<{ id: string; discarded: number }>(
    `SELECT id, deleted_at IS NOT NULL AND deleted_by IS NULL AS discarded
     FROM sessions WHERE import_key = :importKey`,
    { importKey },
  );
  if (known && !known.discarded) {
    const { id } = known;
    database.run('UPDATE sessions SET deleted_at = NULL, deleted_by = NULL WHERE id = :id', { id });
    learnFrom(database, id, session);
    return { id, added: false };
  }
  // It may be half erased, and its ids may be those of the new one.
  if (known) eraseSessionRows(database, known.id);
  touchSession(database, { ...header, origin: originOf(session) }, importKey);
  for (const { recording, attachments, ...place } of turns) {
    const turnKey = writeRecording(database, { ...place, sessionId: header.id }, recording);
    for (const [name, value] of Object.entries(attachments)) {
      writeAttachment(database, turnKey, name, value);
    }
  }
  return { id: header.id, added: true };
}

/**
 * Adds a finished session. If one with the same `importKey` is here already, that one's id is given
 * instead. Its recordings go in whole or not at all; the slow part, reading and indexing them, follows in slices.
 */
export async function addSession(
  database: Database,
  session: StoredSession,
  importKey: string | null = null,
): Promise<{ id: string; added: boolean }> {
  const saved = database.transaction(() => writeSession(database, session, importKey));
  const turnKeys = saved.added ? turnKeysOf(database, saved.id) : [];
  await inSlices(
    database,
    eachOf(turnKeys, (turnKey) => rebuildTurn(database, turnKey)),
  );
  return saved;
}
