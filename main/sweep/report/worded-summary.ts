import { ownerNames } from '#contract/finding';
import { date } from '#contract/format';
import type { ProblemTally, SweepSummary } from '#contract/sweep';
import {
  blindSpots,
  describeChange,
  describeExtent,
  describeOnset,
  describePeriod,
  describeStaff,
  headline,
  partialNotice,
} from '#contract/sweep-wording';
import { word } from '#contract/word';

const wordedProblem = (kind: ProblemTally) => ({
  count: kind.count,
  label: word(kind.label),
  onset: word(describeOnset(kind) ?? ''),
  change: describeChange(kind.change),
  firstSeen: kind.firstSeen === null ? '' : date(kind.firstSeen),
  owner: word(ownerNames[kind.owner]),
});

export type WordedProblem = ReturnType<typeof wordedProblem>;

/** What the terminal and the report both say of a sweep. What does not apply is empty. */
export const wordedSummary = (summary: SweepSummary) => ({
  partial: summary.isWhole ? '' : word(partialNotice),
  period: word(describePeriod(summary.period)),
  extent: `${word(describeExtent(summary))}; ${word(describeStaff(summary))}.`,
  headline: word(headline(summary)),
  problems: summary.kinds.map(wordedProblem),
  blindSpots: blindSpots.map(word),
});
