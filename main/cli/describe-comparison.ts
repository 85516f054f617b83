import type { Comparison } from '#contract/comparison';
import { measureRows } from '#contract/comparison-wording';
import { score } from '#contract/format';
import { word } from '#contract/word';

/** A comparison as lines for a terminal. Each arrow leads from A to B. */
export const describeComparison = (comparison: Comparison): string[] => [
  `${word(comparison.headline)} ${word(comparison.detail)}`,
  ...(comparison.requests ?? []).map(
    ({ field, a, b }) => `  Request ${field}: ${word(a)} → ${word(b)}`,
  ),
  ...(comparison.sources ?? []).map(
    ({ change, name, rankA, rankB, scoreA, scoreB }) =>
      `  ${change.padEnd(6)}  ${name}  rank ${rankA ?? '–'} → ${rankB ?? '–'}, score ${score(scoreA)} → ${score(scoreB)}`,
  ),
  ...measureRows(comparison).map(
    ({ name, a, b, change }) => `  ${name}: ${a} → ${b}${change ? ` (${change})` : ''}`,
  ),
];
