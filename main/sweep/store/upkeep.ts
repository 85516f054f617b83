import { definePhrases } from '#contract/phrase';
import type { Holding } from '#contract/protection';
import { lookedUpRetentionDays } from '#contract/session';
import { dayMs } from '#contract/sweep';
import { analysisVersion } from '../../analysis/version';
import type { StoredQuery } from '../../products/genie/stored-queries';
import type { Chore } from '../../storage/chores';
import type { Database } from '../../storage/database';
import type { ErasureOrder } from '../../storage/tables';
import { digestOf } from '../digest';
import { subjectOf } from './readings';

const says = definePhrases('sweepHoldings', {
  answers: 'Swept answers',
  kept: '{days, plural, one {# day} other {# days}}',
});

export const rebuildDigests = (database: Database): Chore<{ key: number; record: string }> => ({
  next: () =>
    database.all<{ key: number; record: string }>(
      `SELECT key, record FROM sweep_answers INDEXED BY sweep_answers_by_version
       JOIN sweep_records USING (key) WHERE version < :analysisVersion LIMIT 1`,
      { analysisVersion },
    )[0],
  perform({ key, record }) {
    database.run(
      `UPDATE sweep_answers SET digest = :digest, version = :analysisVersion, unsupported = NULL
       WHERE key = :key`,
      { key, analysisVersion, digest: JSON.stringify(digestOf(JSON.parse(record) as StoredQuery)) },
    );
  },
});

type Doomed = [table: string, condition: string];

const discarded = 'IN (SELECT key FROM sweep_sources WHERE discarded)';

/** Spans go before their answers, so that no period passes for read while its answers are going. */
const due: Doomed[] = [
  ['sweep_spans', `read_at < :keptSince OR source ${discarded}`],
  ['sweep_answers', 'read_at < :keptSince'],
  ['sweep_answers', `source ${discarded}`],
  ['sweep_sources', 'discarded'],
];

const ofCitizen: Doomed[] = [
  ['sweep_answers', 'subject = :subject AND :userId IN (subject, user_id)'],
  ['sweep_staff', 'subject = :subject'],
];

/** A swept answer is kept no longer than a query that was looked up. */
const keptDays = (retentionDays: number | null) =>
  Math.min(lookedUpRetentionDays, retentionDays ?? Infinity);

export const sweepHoldings = (database: Database, retentionDays: number | null): Holding[] => [
  {
    kind: 'swept-answers',
    label: says.answers,
    count: database.count('sweep_answers'),
    kept: says.kept({ days: keptDays(retentionDays) }),
  },
];

export function sweepErasure(
  database: Database,
  order: ErasureOrder,
): Chore<{ table: string; row: number }> {
  const values: Record<string, string | number> =
    order.kind === 'due'
      ? { keptSince: order.now - keptDays(order.retentionDays) * dayMs }
      : { userId: order.userId, subject: subjectOf(order.userId) };
  return {
    next() {
      for (const [table, condition] of order.kind === 'due' ? due : ofCitizen) {
        const sql = `SELECT rowid AS row FROM ${table} WHERE ${condition} LIMIT 1`;
        const [found] = database.all<{ row: number }>(sql, values);
        if (found) return { table, row: found.row };
      }
      return undefined;
    },
    perform: ({ table, row }) =>
      void database.run(`DELETE FROM ${table} WHERE rowid = :row`, { row }),
  };
}
