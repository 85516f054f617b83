import type { Span } from '#contract/finding';
import type { Figure } from '../figures/figure';
import { shortForm } from '../sentence-marks';
import { tellingTermsOf } from './terms';

/** The words that a value belongs to. */
export interface Statement {
  /** Its sentence or its row, without what belongs to the other values there. */
  own: string;
  /** The words straight before it: in a row, its column's heading. */
  lead: string;
  /** What was said before it, which "it" or "the fee" may refer to. */
  earlier: string;
  isRow: boolean;
}

const cellBorder = / · | ?\| ?/g;
/** Documents write “KSH.” and “no.” too, and end sentences in a letter, as in “zone B”. */
const sentenceBorder = new RegExp(String.raw`(?<!\b(?:${shortForm}|e\.g|i\.e))[.!?]\s+|\n+`, 'giu');
const clauseBorder = /[;,]\s|\s(?:and|but|or|while|whereas)\s/g;

function split(text: string, border: RegExp): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const { 0: match, index } of text.matchAll(border)) {
    spans.push({ start, end: index });
    start = index + match.length;
  }
  return [...spans, { start, end: text.length }].filter((span) => span.end > span.start);
}

const holds = (outer: Span, inner: Span) => inner.start >= outer.start && inner.start < outer.end;

export const sentencesOf = (text: string) => split(text, sentenceBorder);

/** A bare number in a column's heading or in a description, as in "Class 2 boat", is not the cell's value. */
function isValueOf(cell: Span, figure: Figure, text: string): boolean {
  const written = text.slice(cell.start, cell.end);
  const headingEnd = written.lastIndexOf(': ') + 1;
  if (figure.start < cell.start + headingEnd) return false;
  return figure.unit !== null || tellingTermsOf(written.slice(headingEnd)).size === 0;
}

/** `rivals` are the other values in the text that could be taken for this one. */
export function statementAround(
  text: string,
  value: Span,
  rivals: readonly Figure[] = [],
): Statement {
  const lineStart = text.lastIndexOf('\n', value.start) + 1;
  const lineEnd = (text + '\n').indexOf('\n', value.start);
  const isRow = text.slice(lineStart, lineEnd).search(cellBorder) >= 0;
  const whole = isRow
    ? { start: lineStart, end: lineEnd }
    : (sentencesOf(text).find((span) => holds(span, value)) ?? value);
  const parts = split(text.slice(whole.start, whole.end), isRow ? cellBorder : clauseBorder).map(
    ({ start, end }) => ({ start: start + whole.start, end: end + whole.start }),
  );
  const own = parts.filter(
    (part) =>
      holds(part, value) ||
      !rivals.some((rival) => holds(part, rival) && (!isRow || isValueOf(part, rival, text))),
  );
  const partStart = own.find((part) => holds(part, value))?.start ?? whole.start;
  return {
    own: own.map(({ start, end }) => text.slice(start, end)).join(', '),
    lead: text.slice(partStart, value.start),
    earlier: isRow ? '' : text.slice(Math.max(0, partStart - 400), partStart),
    isRow,
  };
}
