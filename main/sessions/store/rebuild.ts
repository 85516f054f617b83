import { causeAttachment, causeNames, causeTone } from '#contract/cause';
import { savedExplanation } from '#contract/saved-cause';
import { supportAttachment } from '#contract/saved-support';
import { readObserved } from '../../analysis/read-observed';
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

/** The attachments that change a turn's label or findings. */
export const shownInLists = [causeAttachment, supportAttachment];

export function rebuildTurn(database: Database, turnKey: number): void {
  const stored = readStoredTurn(database, turnKey);
  if (!stored) return;
  const turn = readObserved(stored);
  const cause = savedExplanation(stored.attachments[causeAttachment])?.cause;
  const verdict =
    cause && cause !== 'already-right'
      ? { ...turn.verdict, label: causeNames[cause], tone: causeTone(cause) }
      : turn.verdict;
  writeDerived(database, turnKey, stored.recording, { ...turn, verdict });
}

export const rebuildTurns = (database: Database): Chore<number> => ({
  next: () => newestOutdatedTurn(database),
  perform: (turnKey) => rebuildTurn(database, turnKey),
});
