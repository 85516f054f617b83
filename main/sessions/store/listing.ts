import { definePhrases, type Words } from '#contract/phrase';
import type { SessionDetails, SessionListing, SessionQuery, TurnListing } from '#contract/session';
import { eachOf, inSlices } from '../../storage/chores';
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

const says = definePhrases('listing', {
  someTurns: '{label} ({count, number} of {turnCount, number})',
});

const listed = `kind != 'suite' AND deleted_at IS NULL`;

const turnColumns = `turns.id AS turnId, session_id AS sessionId, deployment_name AS deploymentName,
  started_at AS startedAt, outcome, label, tone`;

const filterConditions = {
  deploymentId: 'deployment_id = :deploymentId',
  outcome: 'outcome = :outcome',
  finding: `instr(findings, ' ' || :finding || ' ')`,
  language: 'language = :language',
  turnIds: 'turns.id IN (SELECT value FROM json_each(:turnIds))',
  since: 'coalesce(started_at, created_at) >= :since',
  until: 'coalesce(started_at, created_at) < :until',
};

/** Given the index's own key, it drops a false candidate before that turn's rows are read. */
const holdsEveryTerm = (key: string) => `NOT EXISTS (
  SELECT 1 FROM search_texts, json_each(:terms) AS term
  WHERE turn_key = ${key} AND NOT instr(turn_text, term.value) AND NOT instr(session_text, term.value)
) AND outcome IS NOT NULL`;

type StoredTurnListing = Omit<TurnListing, 'label'> & { label: string };

type StoredListing = Omit<SessionListing, 'label'> & { label: string };

const withLabel = <Row extends { label: string }>({ label, ...row }: Row) => ({
  ...row,
  label: JSON.parse(label) as Words,
});

/** Finds sessions, and edits what the operator noted about them. */
export function listing(database: Database) {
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
  function matchingTurnKeys({ text = '', limit, turnIds, ...rest }: SessionQuery): number[] {
    const filters = { ...rest, turnIds: turnIds && JSON.stringify(turnIds) };
    const folded = foldForSearch(text);
    const terms = folded.match(/\S+/g) ?? [];
    const candidates = candidateQuery(folded);
    const used = Object.entries<string | number | undefined>(filters).filter(
      (entry): entry is [keyof typeof filters, string | number] => entry[1] !== undefined,
    );
    const conditions = used.map(([name]) => filterConditions[name]);
    const keyColumn = candidates ? 'hit.rowid' : 'turns.key';
    if (terms.length > 0) conditions.push(holdsEveryTerm(keyColumn));
    if (conditions.length === 0) return latestTurnKeys(limit);

    const rows = database.each<{ key: number; sessionId: string }>(
      `SELECT turns.key, session_id AS sessionId
       FROM ${candidates ? 'search_grams(:candidates) AS hit CROSS JOIN turns ON turns.key = hit.rowid' : 'turns'}
       CROSS JOIN sessions ON sessions.id = session_id
       WHERE ${listed} AND ${conditions.join(' AND ')}
       ORDER BY ${keyColumn} DESC`,
      { ...Object.fromEntries(used), candidates, terms: JSON.stringify(terms) },
    );
    const keys = new Map<string, number>();
    for (const { key, sessionId } of rows) {
      if (!keys.has(sessionId)) keys.set(sessionId, key);
      if (keys.size === limit) break;
    }
    return [...keys.values()];
  }

  /** A good turn must not hide that another of its session went wrong. */
  function withWorstTurn(row: SessionListing): SessionListing {
    if (row.tone !== 'good' || row.turnCount === 1) return row;
    const [worst] = database
      .all<Pick<StoredTurnListing, 'label' | 'tone'> & { count: number }>(
        `SELECT label, tone, count(*) AS count FROM turns
         WHERE session_id = :id AND tone != 'good' AND outcome IS NOT NULL
         GROUP BY label, tone ORDER BY tone = 'fault' DESC, tone = 'warning' DESC, count DESC LIMIT 1`,
        { id: row.id },
      )
      .map(withLabel);
    if (!worst) return row;
    const { label, tone, count } = worst;
    return { ...row, tone, label: says.someTurns({ label, count, turnCount: row.turnCount }) };
  }

  return {
    listSessions: (query: SessionQuery): SessionListing[] =>
      matchingTurnKeys(query).flatMap((key) =>
        database
          .all<Stored<StoredListing>>(
            `SELECT ${headerColumns}, ${turnColumns},
               (SELECT count(*) FROM turns WHERE session_id = sessions.id) AS turnCount
             FROM turns JOIN sessions ON sessions.id = session_id WHERE turns.key = :key`,
            { key },
          )
          .map((row) => withWorstTurn(withLabel(fromStored<StoredListing>(row)))),
      ),

    otherRuns: (turnId: string): TurnListing[] =>
      database
        .all<StoredTurnListing>(
          `SELECT ${turnColumns} FROM turns CROSS JOIN sessions ON sessions.id = session_id
         WHERE question_key = (SELECT question_key FROM turns WHERE id = :turnId)
           AND turns.id != :turnId AND ${listed}
         ORDER BY turns.key DESC LIMIT 50`,
          { turnId },
        )
        .map(withLabel),

    async editSession(id: string, details: Partial<SessionDetails>): Promise<void> {
      database.transaction(() => {
        const header = readHeader(database, id);
        if (!header) return;
        database.run(
          `UPDATE sessions SET title = :title, ticket = :ticket, notes = :notes, tags = :tags,
             pinned = :pinned, marked_words = :markedWords WHERE id = :id`,
          toStored({ ...header, ...details }),
        );
      });
      const turnKeys = turnKeysOf(database, id);
      await inSlices(
        database,
        eachOf(turnKeys, (turnKey) => indexTurn(database, turnKey)),
      );
    },
  };
}
