import type { Comparison } from '#contract/comparison';
import { measureRows } from '#contract/comparison-wording';
import { score } from '#contract/format';

/** A comparison as lines for a terminal. Each arrow leads from A to B. */
export const describeComparison = (comparison: Comparison): string[] => [
  `${comparison.headline} ${comparison.detail}`,
  ...(comparison.requests ?? []).map(({ field, a, b }) => `  Request ${field}: ${a} → ${b}`),
  ...(comparison.sources ?? []).map(
    ({ change, name, rankA, rankB, scoreA, scoreB }) =>
      `  ${change.padEnd(6)}  ${name}  rank ${rankA ?? '–'} → ${rankB ?? '–'}, score ${score(scoreA)} → ${score(scoreB)}`,
  ),
  ...measureRows(comparison).map(
    ({ name, a, b, change }) => `  ${name}: ${a} → ${b}${change ? ` (${change})` : ''}`,
  ),
];
