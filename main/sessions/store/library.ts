import type { SessionDetails, SessionListing, SessionQuery, TurnListing } from '#contract/session';
import type { Database } from '../../storage/database';
import { candidateQuery, foldForSearch, indexTurn } from './search-index';
import {
  fromStored,
  headerColumns,
  readHeader,
  toStored,
  turnKeysOf,
  type Stored,
} from './session-rows';

const listed = `kind != 'suite' AND deleted_at IS NULL`;

const turnColumns = `turns.id AS turnId, session_id AS sessionId, deployment_name AS deploymentName,
  started_at AS startedAt, outcome, label, tone`;

const filterConditions = {
  deploymentId: 'deployment_id = :deploymentId',
  outcome: 'outcome = :outcome',
  finding: `instr(findings, ' ' || :finding || ' ')`,
  language: 'language = :language',
  since: 'coalesce(started_at, created_at) >= :since',
  until: 'coalesce(started_at, created_at) < :until',
};

const holdsEveryTerm = `NOT EXISTS (
  SELECT 1 FROM search_texts, json_each(:terms) AS term
  WHERE turn_key = turns.key AND NOT instr(turn_text, term.value) AND NOT instr(session_text, term.value)
) AND outcome IS NOT NULL`;

/** Finds sessions, and edits what the operator noted about them. */
export function library(database: Database) {
  const latestTurnKeys = (limit: number) =>
    database
      .all<{ key: number }>(
        `SELECT (SELECT max(key) FROM turns WHERE session_id = sessions.id) AS key
         FROM sessions INDEXED BY sessions_listed WHERE ${listed}
         ORDER BY pinned DESC, updated_at DESC LIMIT :limit`,
        { limit },
      )
      .map((row) => row.key);

  /** Walks the turns from the newest and stops at a full page, so the library's size matters little. */
  function matchingTurnKeys({ text = '', limit, ...filters }: SessionQuery): number[] {
    const folded = foldForSearch(text);
    const terms = folded.match(/\S+/g) ?? [];
    const candidates = candidateQuery(folded);
    const used = Object.entries<string | number | undefined>(filters).filter(
      (entry): entry is [keyof typeof filters, string | number] => entry[1] !== undefined,
    );
    const conditions = used.map(([name]) => filterConditions[name]);
    if (terms.length > 0) conditions.push(holdsEveryTerm);
    if (conditions.length === 0) return latestTurnKeys(limit);

    const rows = database.each<{ key: number; sessionId: string }>(
      `SELECT turns.key, session_id AS sessionId
       FROM ${candidates ? 'search_grams(:candidates) AS hit CROSS JOIN turns ON turns.key = hit.rowid' : 'turns'}
       CROSS JOIN sessions ON sessions.id = session_id
       WHERE ${listed} AND ${conditions.join(' AND ')}
       ORDER BY ${candidates ? 'hit.rowid' : 'turns.key'} DESC`,
      { ...Object.fromEntries(used), candidates, terms: JSON.stringify(terms) },
    );
    const keys = new Map<string, number>();
    for (const { key, sessionId } of rows) {
      if (!keys.has(sessionId)) keys.set(sessionId, key);
      if (keys.size === limit) break;
    }
    return [...keys.values()];
  }

  return {
    listSessions: (query: SessionQuery): SessionListing[] =>
      matchingTurnKeys(query).flatMap((key) =>
        database
          .all<Stored<SessionListing>>(
            `SELECT ${headerColumns}, ${turnColumns},
               (SELECT count(*) FROM turns WHERE session_id = sessions.id) AS turnCount
             FROM turns JOIN sessions ON sessions.id = session_id WHERE turns.key = :key`,
            { key },
          )
          .map(fromStored),
      ),

    otherRuns: (turnId: string): TurnListing[] =>
      database.all<TurnListing>(
        `SELECT ${turnColumns} FROM turns CROSS JOIN sessions ON sessions.id = session_id
         WHERE question_key = (SELECT question_key FROM turns WHERE id = :turnId)
           AND turns.id != :turnId AND ${listed}
         ORDER BY turns.key DESC LIMIT 50`,
        { turnId },
      ),

    editSession(id: string, details: Partial<SessionDetails>): void {
      database.transaction(() => {
        const header = readHeader(database, id);
        if (!header) return;
        database.run(
          `UPDATE sessions SET title = :title, ticket = :ticket, notes = :notes, tags = :tags,
             pinned = :pinned WHERE id = :id`,
          toStored({ ...header, ...details }),
        );
        if (Object.keys(details).every((name) => name === 'pinned')) return;
        for (const turnKey of turnKeysOf(database, id)) indexTurn(database, turnKey);
      });
    },
  };
}
