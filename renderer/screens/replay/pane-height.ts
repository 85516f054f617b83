import { clamp, sumBy } from 'es-toolkit';
import type { Turn } from '#contract/turn';

const heights = { least: 160, mostKept: 260, headerAndFooter: 100, line: 26, spare: 40 };
const charactersInLine = 55;
const longestEstimated = 1000;

function linesOf({ answer, envelope, outcome, findings }: Turn): number {
  if (outcome !== 'complete' || findings.length > 0 || answer.length > longestEstimated)
    return Infinity;
  const text = sumBy(answer.split('\n'), ({ length }) => Math.ceil(length / charactersInLine));
  return text + Math.ceil((envelope?.sources.length ?? 0) / 2) * 1.5;
}

/**
 * The height in pixels that the panes keep when the tables want room, and the most that short answers
 * take of a tall window. Both are estimated from the whole answers, since a pane that followed its
 * text would move everything during play.
 */
export function paneHeights(turns: readonly Turn[]) {
  const needed = heights.headerAndFooter + Math.max(...turns.map(linesOf)) * heights.line;
  return {
    minHeight: clamp(needed, heights.least, heights.mostKept),
    '--most-height': Number.isFinite(needed) ? `${needed + heights.spare}px` : 'none',
  };
}
