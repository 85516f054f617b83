import { clamp, sumBy } from 'es-toolkit';
import type { Turn } from '#contract/turn';

const heights = { least: 160, most: 260, headerAndFooter: 100, line: 26 };
const charactersInLine = 55;

function linesOf({ answer, envelope, outcome, findings }: Turn): number {
  if (outcome !== 'complete' || findings.length > 0) return Infinity;
  const paragraphs = answer.slice(0, 1000).split('\n');
  const text = sumBy(paragraphs, ({ length }) => Math.ceil(length / charactersInLine));
  return text + Math.ceil((envelope?.sources.length ?? 0) / 2) * 1.5;
}

/**
 * The height in pixels that the panes keep when the tables want room. It is estimated from the whole
 * answers, since a pane that followed its text would move everything during play.
 */
export function paneHeight(turns: readonly Turn[]): number {
  const lines = Math.max(...turns.map(linesOf));
  return clamp(heights.headerAndFooter + lines * heights.line, heights.least, heights.most);
}
