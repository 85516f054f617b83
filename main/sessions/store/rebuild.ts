import { readTurn } from '../../analysis/read-turn';
import { analysisVersion } from '../../analysis/version';
import type { Chore } from '../../storage/chores';
import type { Database } from '../../storage/database';
import { writeDerived } from './derived-columns';
import { readStoredTurn } from './turn-rows';

export const newestOutdatedTurn = (database: Database) =>
  database.all<{ key: number }>(
    `SELECT key FROM turns JOIN recordings ON turn_key = key
     WHERE analysis_version < :analysisVersion ORDER BY analysis_version DESC, key DESC LIMIT 1`,
    { analysisVersion },
  )[0]?.key;

export function rebuildTurn(database: Database, turnKey: number): void {
  const recording = readStoredTurn(database, turnKey)?.recording;
  if (recording) writeDerived(database, turnKey, recording, readTurn(recording));
}

export const rebuildTurns = (database: Database): Chore<number> => ({
  next: () => newestOutdatedTurn(database),
  perform: (turnKey) => rebuildTurn(database, turnKey),
});
