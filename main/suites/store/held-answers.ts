import { randomUUID } from 'node:crypto';
import { readTurn } from '../../analysis/read-turn';
import { newSession } from '../../sessions/new-session';
import type { Database } from '../../storage/database';
import { eraseSessions } from '../../sessions/store/erasure';
import { touchSession } from '../../sessions/store/session-rows';
import { writeTurn, type StoredTurn } from '../../sessions/store/turn-rows';
import { observe, type Observation } from '../checks/observation';
import type { HeldAnswer } from '../results/question-result';

type Parameters = Record<string, string | number | null>;

/** The answers that have come, by question. `condition` may use the columns of both tables. */
export function heldAnswers(
  database: Database,
  condition: string,
  parameters: Parameters,
): Map<number, HeldAnswer[]> {
  const rows = database.all<Omit<HeldAnswer, 'seen'> & { key: number; observation: string }>(
    `SELECT key, session_id AS sessionId, turn_id AS turnId, refusals, observation
     FROM suite_answers INDEXED BY suite_answers_by_question
       JOIN suite_questions ON key = question_key
     WHERE observation IS NOT NULL AND ${condition} ORDER BY key, attempt`,
    parameters,
  );
  const answers = rows.map(({ observation, ...row }) => ({
    ...row,
    seen: JSON.parse(observation) as Observation,
  }));
  return Map.groupBy(answers, ({ key }) => key);
}

export const baselineOf = (database: Database, key: number) =>
  heldAnswers(database, 'key = :key AND run_id IS NULL', { key }).get(key)?.[0];

/** Takes answers out of their suite. Their text stays in the file until `erasing` ends. */
export function dropAnswers(database: Database, condition: string, parameters: Parameters): void {
  database.run(
    `UPDATE sessions SET deleted_at = 0
     WHERE id IN (SELECT session_id FROM suite_answers WHERE ${condition})`,
    parameters,
  );
  database.run(`DELETE FROM suite_answers WHERE ${condition}`, parameters);
}

/** Makes a change whole or not at all, and leaves no trace of what it removed. */
export function erasing<Value>(database: Database, change: () => Value): Value {
  const value = database.transaction(change);
  const dropped = database.all<{ id: string }>('SELECT id FROM sessions WHERE deleted_at = 0');
  eraseSessions(
    database,
    dropped.map(({ id }) => id),
  );
  if (dropped.length === 0) database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  return value;
}

/** Makes a copy of a turn the question's baseline, so that it outlives its own session or run. */
export function holdBaseline(
  database: Database,
  key: number,
  { recording, deploymentId, deploymentName }: StoredTurn,
  origin: { fromCitizen: boolean; redacted?: boolean },
): Observation {
  dropAnswers(database, 'question_key = :key AND run_id IS NULL', { key });
  const turn = readTurn(recording);
  const seen = observe(turn);
  const session = newSession({
    kind: 'suite',
    title: turn.question?.text ?? 'Baseline',
    ...origin,
  });
  const [turnId, sessionId] = [randomUUID(), session.id];
  const place = { id: turnId, sessionId, deploymentId, deploymentName, rerunOf: null };
  touchSession(database, session);
  writeTurn(database, { place, recording, turn }, null);
  database.run(
    `INSERT INTO suite_answers (session_id, question_key, attempt, settled, turn_id, observation)
     VALUES (:sessionId, :key, 0, 1, :turnId, :observation)`,
    { sessionId, key, turnId, observation: JSON.stringify(seen) },
  );
  return seen;
}
