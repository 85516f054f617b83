import { randomUUID } from 'node:crypto';
import { supportAttachment } from '#contract/saved-support';
import type { SessionHeader } from '#contract/session';
import { readObserved } from '../../analysis/read-observed';
import { analysisVersion } from '../../analysis/version';
import { newSession } from '../../sessions/new-session';
import { discardSessions, eraseDiscarded } from '../../sessions/store/erasure';
import { touchSession } from '../../sessions/store/session-rows';
import {
  readStoredTurn,
  turnKeyOf,
  writeAttachment,
  writeTurn,
} from '../../sessions/store/turn-rows';
import type { StoredTurn } from '../../sessions/store/turn-rows';
import type { Chore } from '../../storage/chores';
import type { Database } from '../../storage/database';
import { observe, type Observation } from '../checks/observation';
import type { HeldAnswer } from '../results/question-result';

type Parameters = Record<string, string | number | null>;

interface AnswerRow extends Omit<HeldAnswer, 'seen' | 'settled'> {
  key: number;
  settled: number;
  observation: string;
  version: number;
}

export const storedTurn = (database: Database, turnId: string) =>
  readStoredTurn(database, turnKeyOf(database, turnId) ?? -1);

function observeAnew(database: Database, turnId: string): Observation | undefined {
  const stored = storedTurn(database, turnId);
  return stored ? observe(readObserved(stored)) : undefined;
}

/** The answers that have come, by question. `condition` may use the columns of both tables. */
export function heldAnswers(
  database: Database,
  condition: string,
  parameters: Parameters,
): Map<number, HeldAnswer[]> {
  const rows = database.all<AnswerRow>(
    `SELECT key, session_id AS sessionId, turn_id AS turnId, settled, refusals, observation,
       analysis_version AS version
     FROM suite_answers INDEXED BY suite_answers_by_question
       JOIN suite_questions ON key = question_key
     WHERE observation IS NOT NULL AND ${condition} ORDER BY key, attempt`,
    parameters,
  );
  const answers = rows.map(({ observation, version, settled, ...row }) => {
    const renewed = version < analysisVersion ? observeAnew(database, row.turnId) : undefined;
    const seen = renewed ?? (JSON.parse(observation) as Observation);
    return { ...row, settled: settled === 1, seen };
  });
  return Map.groupBy(answers, ({ key }) => key);
}

export const baselineOf = (database: Database, key: number) =>
  heldAnswers(database, 'key = :key AND run_id IS NULL', { key }).get(key)?.[0];

/** Until its turn comes, an outdated observation is made anew each time that it is read. */
export const rebuildObservations = (
  database: Database,
): Chore<{ row: number; turnId: string }> => ({
  next: () =>
    database.all<{ row: number; turnId: string }>(
      `SELECT rowid AS row, turn_id AS turnId FROM suite_answers
       WHERE observation IS NOT NULL AND analysis_version < :analysisVersion
       ORDER BY analysis_version DESC, rowid DESC LIMIT 1`,
      { analysisVersion },
    )[0],
  perform({ row, turnId }) {
    const seen = observeAnew(database, turnId);
    database.run(
      `UPDATE suite_answers
       SET observation = coalesce(:observation, observation), analysis_version = :analysisVersion
       WHERE rowid = :row`,
      { row, observation: seen ? JSON.stringify(seen) : null, analysisVersion },
    );
  },
});

/** Takes answers out of their suite. Their text stays in the file until the next erasure. */
export function dropAnswers(database: Database, condition: string, parameters: Parameters): void {
  const sessions = `id IN (SELECT session_id FROM suite_answers WHERE ${condition})`;
  discardSessions(database, sessions, parameters);
  database.run(`DELETE FROM suite_answers WHERE ${condition}`, parameters);
}

/** Makes a change whole or not at all, and leaves no trace of what it removed. */
export async function erasing<Value>(database: Database, change: () => Value): Promise<Value> {
  const value = database.transaction(change);
  await eraseDiscarded(database);
  return value;
}

/** Makes a copy of a turn the question's baseline, so that it outlives its own session or run. */
export function holdBaseline(
  database: Database,
  key: number,
  { recording, attachments, deploymentId, deploymentName }: StoredTurn,
  header: Pick<SessionHeader, 'title'> &
    Partial<Pick<SessionHeader, 'fromCitizen' | 'origin' | 'redacted' | 'markedWords'>>,
): Observation {
  dropAnswers(database, 'question_key = :key AND run_id IS NULL', { key });
  const turn = readObserved({ recording, attachments });
  const seen = observe(turn);
  const session = newSession({ kind: 'suite', ...header });
  const [turnId, sessionId] = [randomUUID(), session.id];
  const place = { id: turnId, sessionId, deploymentId, deploymentName, rerunOf: null };
  touchSession(database, session);
  const turnKey = writeTurn(database, { place, recording, turn }, null);
  if (turn.support)
    writeAttachment(database, turnKey, supportAttachment, attachments[supportAttachment]);
  database.run(
    `INSERT INTO suite_answers
       (session_id, question_key, attempt, settled, turn_id, observation, analysis_version)
     VALUES (:sessionId, :key, 0, 1, :turnId, :observation, :analysisVersion)`,
    { sessionId, key, turnId, observation: JSON.stringify(seen), analysisVersion },
  );
  return seen;
}
