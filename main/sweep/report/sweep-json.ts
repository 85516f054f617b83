import { isoDay, type SweepSummary, type Topic } from '#contract/sweep';

const instant = (epochMs: number | null) =>
  epochMs === null ? null : new Date(epochMs).toISOString();

export const sweepJson = (summary: SweepSummary, topics: Topic[]) => ({
  answers: summary.answers,
  citizens: summary.citizens,
  withProblem: summary.withProblem,
  complete: summary.isWhole,
  since: instant(summary.period.since),
  until: instant(summary.period.until),
  byStaff: summary.byStaff,
  checkedForSupport: summary.checkedForSupport,
  before: summary.before,
  problems: summary.problems.map(({ code, count, firstSeen, owner, change, onset }) => ({
    code,
    count,
    firstSeen: instant(firstSeen),
    owner,
    change,
    onset: onset && { kind: onset.kind, day: isoDay(onset.day) },
  })),
  days: summary.days.map(({ since, answers, withProblem, withFault }) => ({
    day: isoDay(since),
    answers,
    withProblem,
    withFault,
  })),
  languages: summary.languages,
  categories: summary.categories,
  documents: summary.documents,
  topics: topics.map(({ words, queryIds, examples, coverage }) => ({
    words,
    count: queryIds.length,
    queryIds,
    examples,
    coverage,
  })),
});
