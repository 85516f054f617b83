import type { Read, Recording } from '#contract/recording';
import type { TurnPlace } from '#contract/session';
import type { Turn } from '#contract/turn';
import type { Database } from '../../storage/database';
import { writeDerived } from './derived-columns';
import { packReads, unpackReads, type PackedReads } from './packed-reads';

export type RecordingHead = Omit<Recording, 'reads'>;

/** A turn as it is kept and exchanged: nothing in it is derived. */
export interface StoredTurn extends TurnPlace {
  recording: Recording;
  /** JSON that was gathered beside the reply, such as `health` and `trace`. */
  attachments: Record<string, unknown>;
}

export const turnKeyOf = (database: Database, id: string) =>
  database.all<{ key: number }>('SELECT key FROM turns WHERE id = :id', { id })[0]?.key;

/** Writes what was observed of a turn, over any earlier state of it. A new turn counts as outdated. */
export function writeRecording(database: Database, place: TurnPlace, recording: Recording): number {
  const turnKey =
    turnKeyOf(database, place.id) ??
    Number(
      database.run(
        `INSERT INTO turns (id, session_id, deployment_id, deployment_name, rerun_of, label)
         VALUES (:id, :sessionId, :deploymentId, :deploymentName, :rerunOf, json_quote(''))`,
        { ...place },
      ).lastInsertRowid,
    );
  const { reads, ...head } = recording;
  database.run('DELETE FROM reads WHERE turn_key = :turnKey', { turnKey });
  appendReads(database, turnKey, head, reads);
  return turnKey;
}

/** Writes a turn whole. `turn` is what its recording reads as; `process` is still recording it. */
export function writeTurn(
  database: Database,
  { place, recording, turn }: { place: TurnPlace; recording: Recording; turn: Turn },
  process: string | null,
): number {
  const turnKey = writeRecording(database, place, recording);
  database.run('UPDATE turns SET process = :process WHERE key = :turnKey', { turnKey, process });
  writeDerived(database, turnKey, recording, turn);
  return turnKey;
}

export function appendReads(
  database: Database,
  turnKey: number,
  head: RecordingHead,
  reads: readonly Read[],
): void {
  database.run('REPLACE INTO recordings VALUES (:turnKey, :head)', {
    turnKey,
    head: JSON.stringify(head),
  });
  if (reads.length === 0) return;
  database.run(
    'INSERT INTO reads (turn_key, arrivals, bytes) VALUES (:turnKey, :arrivals, :bytes)',
    { turnKey, ...packReads(reads) },
  );
}

export function writeAttachment(database: Database, turnKey: number, name: string, value: unknown) {
  database.run('REPLACE INTO attachments VALUES (:turnKey, :name, :json)', {
    turnKey,
    name,
    json: JSON.stringify(value),
  });
}

export const readAttachments = (database: Database, turnKey: number): Record<string, unknown> =>
  Object.fromEntries(
    database
      .all<{ name: string; json: string }>(
        'SELECT name, json FROM attachments WHERE turn_key = :turnKey',
        { turnKey },
      )
      .map(({ name, json }) => [name, JSON.parse(json)]),
  );

export function readStoredTurn(database: Database, turnKey: number): StoredTurn | null {
  const [row] = database.all<TurnPlace & { head: string }>(
    `SELECT id, session_id AS sessionId, deployment_id AS deploymentId,
            deployment_name AS deploymentName, rerun_of AS rerunOf, head
     FROM turns JOIN recordings ON turn_key = key WHERE key = :turnKey`,
    { turnKey },
  );
  if (!row) return null;
  const { head, ...place } = row;
  const reads = database
    .all<PackedReads>('SELECT arrivals, bytes FROM reads WHERE turn_key = :turnKey ORDER BY key', {
      turnKey,
    })
    .flatMap(unpackReads);
  return {
    ...place,
    recording: { ...(JSON.parse(head) as RecordingHead), reads },
    attachments: readAttachments(database, turnKey),
  };
}
