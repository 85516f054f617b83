import { ownerNames } from '#contract/finding';
import { date, wholeNumber } from '#contract/format';
import type { ProblemTally, SweepSummary, Topic } from '#contract/sweep';
import {
  blindSpots,
  describeChange,
  describeCoverage,
  describeExtent,
  describeOnset,
  describePeriod,
  describeStaff,
  headline,
  partialNotice,
} from '#contract/sweep-wording';
import { word } from '#contract/word';

const topicsShown = 10;

const counted = (count: number, ...parts: (string | false)[]) =>
  `${wholeNumber(count).padStart(8)}  ${parts.filter(Boolean).join(' · ')}`;

const problemLine = (kind: ProblemTally) =>
  counted(
    kind.count,
    word(kind.label),
    word(describeOnset(kind) ?? ''),
    describeChange(kind.change),
    kind.firstSeen !== null && `first seen ${date(kind.firstSeen)}`,
    word(ownerNames[kind.owner]),
  );

const topicLine = ({ queryIds, words, coverage }: Topic) =>
  counted(queryIds.length, words.join(', '), word(describeCoverage(coverage)));

const section = (title: string, lines: string[]) => (lines.length > 0 ? ['', title, ...lines] : []);

export const describeSweep = (summary: SweepSummary, topics: Topic[]) =>
  [
    ...(summary.isWhole ? [] : [word(partialNotice)]),
    `${word(describePeriod(summary.period))}: ${word(describeExtent(summary))}; ${word(describeStaff(summary))}.`,
    word(headline(summary)),
    ...section('By problem', summary.kinds.map(problemLine)),
    ...section('Asked, and no document answered', topics.slice(0, topicsShown).map(topicLine)),
    ...section(
      'What a sweep cannot see',
      blindSpots.map((spot) => `  ${word(spot)}`),
    ),
  ].join('\n');
