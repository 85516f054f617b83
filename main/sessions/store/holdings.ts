import { definePhrases } from '#contract/phrase';
import { keptFor, type Holding } from '#contract/protection';
import { lookedUpRetentionDays } from '#contract/session';
import type { Database } from '../../storage/database';

const says = definePhrases('sessionHoldings', {
  lookedUp: 'Looked-up queries',
  rerun: 'Re-runs',
  imported: 'Imported sessions',
  asked: 'Sessions asked here',
  suite: 'Baselines and answers of suite runs',
  rerunKept: '{kept}. A citizen’s go with their query.',
  suiteKept: 'As long as their suite or run',
});

/** A deleted session counts for as long as it can be brought back. */
const isKept = '(deleted_at IS NULL OR deleted_by IS NOT NULL)';

export function sessionHoldings(database: Database, retentionDays: number | null): Holding[] {
  const counts = database.all<{ kind: string; count: number }>(
    `SELECT kind, count(*) AS count FROM sessions WHERE ${isKept} GROUP BY kind`,
  );
  const countOf = (kind: string) => counts.find((row) => row.kind === kind)?.count ?? 0;
  const kept = keptFor(retentionDays);
  return [
    {
      kind: 'looked-up-sessions',
      label: says.lookedUp,
      count: countOf('looked-up'),
      kept: keptFor(Math.min(lookedUpRetentionDays, retentionDays ?? Infinity)),
    },
    { kind: 'reruns', label: says.rerun, count: countOf('rerun'), kept: says.rerunKept({ kept }) },
    { kind: 'imported-sessions', label: says.imported, count: countOf('imported'), kept },
    { kind: 'asked-sessions', label: says.asked, count: countOf('asked'), kept },
    { kind: 'suite-answers', label: says.suite, count: countOf('suite'), kept: says.suiteKept },
  ];
}

/** Citizens' sessions that no erasure by user id can find. */
export const countWithoutUserId = (database: Database) =>
  database.count(`sessions WHERE ${isKept} AND from_citizen AND origin ->> 'userId' IS NULL`);
