import type { Span } from '#contract/finding';
import { matchesIn } from './spans';

/** Signs that Markdown takes for a quotation, a bullet or a heading when a line begins with them. */
const leadingSigns = [
  />(?<=^ {0,3}(?:[-*] )?>)(?==? ?[\p{Nd}\p{Sc}](?<!> .)|= )/gmu,
  />(?<=^ {0,3}[-*] >)(?= [\p{Nd}\p{Sc}])|>(?<=^>)(?= \p{Sc}?\p{Nd}[\p{Nd},]{0,12}(?: \p{L}{1,12}){0,2}:)/gmu,
  /^\+(?= [\d█]{1,3}[ \d█-]{8})|^#(?= of )/gm,
];

/** “[Fee]: 300” defines a link, and the page shows none of it unless the label is used elsewhere. */
function unusedDefinitions(text: string): Span[] {
  const uses = new Map<string, number>();
  for (const [label] of text.toLowerCase().matchAll(/\[[^[\]\n]{1,80}\]/g)) {
    uses.set(label, (uses.get(label) ?? 0) + 1);
  }
  const definition = String.raw`\[[^[\]\n]{1,80}\]: {0,4}\S{1,500}(?: ["(][^\n]{0,200}[")])? {0,4}(?=\r?\n|$)`;
  const blocks = new RegExp(String.raw`(?<=^|\n\r?\n)(?:${definition}\r?\n?)+`, 'g');
  return [...text.matchAll(blocks)].flatMap(({ 0: block, index: offset }) =>
    [...block.matchAll(/^(\[.+?\]):.*/gm)]
      .filter(([, label = '']) => uses.get(label.toLowerCase()) === 1)
      .map(({ 0: line, index }) => ({ start: offset + index, end: offset + index + line.length })),
  );
}

const cellsOf = (row: string) =>
  [...row.matchAll(/(?:\\\||[^|])+|(?<=\|)(?=\|)/g)].filter(
    ({ 0: cell, index }) => cell.trim() !== '' || (index > 0 && index + cell.length < row.length),
  );

/** A table shows only as many cells of a row as its header has. */
function surplusCells(text: string): Span[] {
  const spans: Span[] = [];
  let columns = 0;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]*(?:\r?\n|\r|$)/g)) {
    const row = line.trimEnd();
    if (!row.includes('|')) columns = 0;
    else if (columns === 0)
      columns = /^[ |:-]+$/.test(row) && row.includes('-') ? cellsOf(row).length : 0;
    else {
      const surplus = cellsOf(row)
        .slice(columns)
        .find(([cell]) => cell.trim() !== '');
      if (surplus) spans.push({ start: index + surplus.index, end: index + row.length });
    }
  }
  return spans;
}

/** What the page loses by reading a whole line as something else. */
export const lostLines = (text: string): Span[] => [
  ...matchesIn(text, leadingSigns),
  ...unusedDefinitions(text),
  ...surplusCells(text),
];
