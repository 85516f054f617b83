import type { Span } from '#contract/finding';
import { sameItems } from './same-items';

/** From the innermost element to the outermost, where marks overlap. */
const KINDS = ['supported', 'removed', 'added', 'warning', 'lost', 'leak', 'picked'] as const;
const ONLY_SYNTAX = /^[\s*_`~#>|:+-]*$/;

export type Mark = Span & { kind: (typeof KINDS)[number] };

/** A stretch under one set of marks. Highlights come in order and never overlap. */
export interface Highlight extends Span {
  kinds: Mark['kind'][];
  /** What leaked or is lost is shown as written; a mark on syntax alone would show nothing otherwise. */
  showsSyntax: boolean;
}

export function toHighlights(marks: readonly Mark[], text: string): Highlight[] {
  const edges = marks
    .filter(({ start, end }) => start < end)
    .flatMap(({ start, end, kind }) => [
      { at: start, kind, step: 1 },
      { at: end, kind, step: -1 },
    ])
    .sort((a, b) => a.at - b.at);
  const open = { supported: 0, removed: 0, added: 0, warning: 0, lost: 0, leak: 0, picked: 0 };
  const highlights: Highlight[] = [];
  let start = 0;
  for (const { at: end, kind, step } of edges) {
    const kinds = KINDS.filter((candidate) => open[candidate] > 0);
    if (end > start && kinds.length > 0) {
      const showsSyntax = open.leak + open.lost > 0 || ONLY_SYNTAX.test(text.slice(start, end));
      highlights.push({ start, end, kinds, showsSyntax });
    }
    open[kind] += step;
    start = end;
  }
  return highlights;
}

function countWhile(highlights: Highlight[], holds: (highlight: Highlight) => boolean): number {
  let low = 0;
  let high = highlights.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const highlight = highlights[middle];
    if (highlight && holds(highlight)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function highlightsIn(highlights: Highlight[], span: Span): Highlight[] {
  return highlights.slice(
    countWhile(highlights, ({ end }) => end <= span.start),
    countWhile(highlights, ({ start }) => start < span.end),
  );
}

const sameHighlight = (a: Highlight, b: Highlight) =>
  a.start === b.start &&
  a.end === b.end &&
  a.showsSyntax === b.showsSyntax &&
  sameItems(a.kinds, b.kinds);

export const sameHighlights = (these: Highlight[], those: Highlight[]) =>
  sameItems(these, those, sameHighlight);
