import type { Period, Selection, SweepSummary, SweptAnswer } from '#contract/sweep';
import { periodBefore } from '#contract/sweep';
import type { StoredQuery } from '../../products/genie/stored-queries';
import type { Database } from '../../storage/database';
import { aboutProblem, kindOf, verdictLabels } from '../problem-kinds';
import { gapsIn } from '../reading/spans';
import { summarise } from '../summary/summarise';
import { spansOf, type Source } from './readings';
import { answerColumns, heldAnswerOf, selected } from './selecting';
import type { AnswerRow, HeldAnswer } from './selecting';

function listingOf(answer: HeldAnswer): SweptAnswer {
  const { key, id, askedAt, userId, question, language, tookMs, rating, tone, codes } = answer;
  const label =
    tone === 'good' || tone === 'neutral'
      ? verdictLabels[tone]
      : aboutProblem(kindOf(codes[0] ?? '')).label;
  return { key, id, askedAt, userId, question, language, tookMs, rating, tone, label };
}

/** Counting and listing what was read. */
export function answers(database: Database) {
  const select = (source: number, selection: Selection) => selected(database, source, selection);

  return {
    summary({ key, since, until, finished }: Source, period: Period): SweepSummary {
      const spans = spansOf(database, key);
      const isRead = (part: Period) => gapsIn(part, spans).length === 0;
      const isLast = period.since === since && period.until === until;
      const isWhole = isRead(period) && (!isLast || finished === 1);
      const before = periodBefore(period);
      return {
        ...summarise(
          period,
          select(key, { period }),
          isWhole && isRead(before) ? select(key, { period: before }) : null,
        ),
        isWhole,
        byStaff: select(key, { period, byStaff: true }).reduce((count) => count + 1, 0),
      };
    },

    keys: (source: number, selection: Selection) =>
      Array.from(select(source, selection), ({ key }) => key),

    held: (source: number, selection: Selection) => Array.from(select(source, selection)),

    listings: (keys: number[]) =>
      keys
        .flatMap((key) =>
          database.all<AnswerRow>(`SELECT ${answerColumns} FROM sweep_answers WHERE key = :key`, {
            key,
          }),
        )
        .map((row) => listingOf(heldAnswerOf(row))),

    records: (keys: number[]) =>
      keys
        .flatMap((key) =>
          database.all<{ record: string }>('SELECT record FROM sweep_records WHERE key = :key', {
            key,
          }),
        )
        .map(({ record }) => JSON.parse(record) as StoredQuery),

    unanswered: (source: number, period: Period) =>
      select(source, { period })
        .filter(({ unanswered }) => unanswered)
        .map(({ id, question, askedAt }) => ({ id, question, askedAt }))
        .toArray(),

    unchecked: (source: number, period: Period) =>
      select(source, { period })
        .filter(({ isChecked, documents }) => !isChecked && documents.length > 0)
        .map(({ key, askedAt, documents }) => ({ key, askedAt, documents }))
        .toArray(),

    /** A document goes by its id, or by its name where it was read from a folder. */
    citing: (source: number, wanted: string[]) =>
      select(source, {})
        .filter(({ documents }) =>
          documents.some(({ id, name }) => wanted.includes(id) || wanted.includes(name)),
        )
        .map(({ key, id, userId, askedAt }) => ({ key, id, userId, askedAt }))
        .toArray(),
  };
}
