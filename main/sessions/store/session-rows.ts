import type { Origin, SessionHeader } from '#contract/session';
import type { Database } from '../../storage/database';

export const headerColumns = `sessions.id, kind, title, ticket, notes, tags, pinned, redacted,
  marked_words AS markedWords, origin, from_citizen AS fromCitizen, sessions.rerun_of AS rerunOf, created_at AS createdAt`;

type Flag = 'pinned' | 'redacted' | 'fromCitizen';
type Json = 'tags' | 'markedWords' | 'origin';

/** SQLite has no lists or booleans. */
export type Stored<Header extends SessionHeader> = Omit<Header, Json | Flag> &
  Record<Flag, number> & { tags: string; markedWords: string; origin: string | null };

export const fromStored = <Header extends SessionHeader>(row: Stored<Header>) =>
  ({
    ...row,
    tags: JSON.parse(row.tags) as string[],
    markedWords: JSON.parse(row.markedWords) as string[],
    origin: row.origin === null ? null : (JSON.parse(row.origin) as Origin),
    pinned: row.pinned === 1,
    redacted: row.redacted === 1,
    fromCitizen: row.fromCitizen === 1,
  }) as Header;

export const toStored = (header: SessionHeader) => ({
  ...header,
  tags: JSON.stringify(header.tags),
  markedWords: JSON.stringify(header.markedWords),
  origin: header.origin && JSON.stringify(header.origin),
  pinned: Number(header.pinned),
  redacted: Number(header.redacted),
  fromCitizen: Number(header.fromCitizen),
});

export function readHeader(database: Database, id: string): SessionHeader | null {
  const [row] = database.all<Stored<SessionHeader>>(
    `SELECT ${headerColumns} FROM sessions WHERE id = :id AND deleted_at IS NULL`,
    { id },
  );
  return row ? fromStored(row) : null;
}

/** Adds the session, or marks the one with its id as just used. */
export function touchSession(
  database: Database,
  header: SessionHeader,
  importKey: string | null = null,
): void {
  database.run(
    `INSERT INTO sessions (id, kind, title, ticket, notes, tags, pinned, redacted, rerun_of,
                           marked_words, origin, from_citizen, import_key, created_at, updated_at)
     VALUES (:id, :kind, :title, :ticket, :notes, :tags, :pinned, :redacted, :rerunOf,
             :markedWords, :origin, :fromCitizen, :importKey, :createdAt, :now)
     ON CONFLICT (id) DO UPDATE SET updated_at = :now`,
    { ...toStored(header), importKey, now: Date.now() },
  );
}

export const turnKeysOf = (database: Database, sessionId: string) =>
  database
    .all<{ key: number }>('SELECT key FROM turns WHERE session_id = :sessionId ORDER BY key', {
      sessionId,
    })
    .map((row) => row.key);
