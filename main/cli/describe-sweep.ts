import { wholeNumber } from '#contract/format';
import type { SweepSummary, Topic } from '#contract/sweep';
import { describeCoverage } from '#contract/sweep-wording';
import { word } from '#contract/word';
import { wordedSummary, type WordedProblem } from '../sweep/report/worded-summary';

const topicsShown = 10;

const counted = (count: number, ...parts: string[]) =>
  `${wholeNumber(count).padStart(8)}  ${parts.filter(Boolean).join(' · ')}`;

const problemLine = ({ count, label, onset, change, firstSeen, owner }: WordedProblem) =>
  counted(count, label, onset, change, firstSeen && `first seen ${firstSeen}`, owner);

const topicLine = ({ queryIds, words, coverage }: Topic) =>
  counted(queryIds.length, words.join(', '), word(describeCoverage(coverage)));

const section = (title: string, lines: string[]) => (lines.length > 0 ? ['', title, ...lines] : []);

export function describeSweep(summary: SweepSummary, topics: Topic[]): string {
  const { partial, period, extent, headline, problems, blindSpots } = wordedSummary(summary);
  return [
    ...(partial ? [partial] : []),
    `${period}: ${extent}`,
    headline,
    ...section('By problem', problems.map(problemLine)),
    ...section('Asked, and no document answered', topics.slice(0, topicsShown).map(topicLine)),
    ...section(
      'What a sweep cannot see',
      blindSpots.map((spot) => `  ${spot}`),
    ),
  ].join('\n');
}
