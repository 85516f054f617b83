import { stemsOf, wordBefore, wordStemmer } from '../figures/context';
import type { Figure } from '../figures/figure';
import { readFigures } from '../figures/read-figures';
import { sentenceEnd } from '../sentence-marks';

/** A figure with the words that it belongs to. */
export interface PlacedFigure extends Figure {
  textWithUnit: string;
  /** Those right beside it: "adults" in "the fee is 300 for adults". */
  label: Set<string>;
  /** Those of its clause and the heading above, or of its table's row and column. */
  topic: Set<string>;
}

const clauseEnd = /[,;，、；،]|\b(?:and|or|but|while|whereas)\b/gi;
const tableRule = /^[ |:]*-[ |:-]*$/;
const direction = /^(?:from|to|until|before|after)$/;
const longestHeading = 80;
const reach = 200;

const firstOf = (text: string, end: RegExp) => text.split(end, 1)[0] ?? '';
const lastOf = (text: string, end: RegExp) => text.split(end).at(-1) ?? '';

/** The words before and after a figure that go with it, out of those up to its neighbours. */
function ownWords(before: string, after: string, hasPrevious: boolean, hasNext: boolean) {
  const sentenceBefore = lastOf(before, sentenceEnd);
  const sentenceAfter = firstOf(after, sentenceEnd);
  const follows = hasPrevious && sentenceBefore === before;
  const joint = follows ? sentenceBefore.search(clauseEnd) : 0;
  const lead = sentenceBefore.slice(Math.max(0, joint));
  const trail = hasNext && sentenceAfter === after ? firstOf(after, clauseEnd) : sentenceAfter;
  return { lead, trail, sharesClause: joint < 0 };
}

export function placedFigures(text: string, language: string | undefined): PlacedFigure[] {
  const stem = wordStemmer();
  // "Zone A" and "Zone B" differ by a letter that is otherwise a small word.
  const wordsOf = (...texts: string[]) =>
    new Set(
      texts.flatMap((part) => [...stemsOf(part, stem), ...(part.match(/(?<=\w )[AI]\b/g) ?? [])]),
    );
  let heading = '';
  let columns: string[] = [];

  return text.split('\n').flatMap((line, row, lines) => {
    const figures = readFigures(line, language);
    const isRow = line.includes('|');
    if (!isRow) columns = [];
    else if (tableRule.test(lines[row + 1] ?? '')) columns = line.split('|');
    if (figures.length === 0 && !isRow && /\p{L}/u.test(line)) {
      const isHeading = line.length <= longestHeading && !/^\s*(?:[-*] |\d)|[.!?]\s*$/.test(line);
      if (isHeading) heading = line;
    }
    const rowName = isRow ? (line.split('|').find((cell) => cell.trim()) ?? '') : '';
    let column = 0;

    return figures.map((figure, index) => {
      const [previous, next] = [figures[index - 1], figures[index + 1]];
      const { start, end } = figure.withUnit;
      const between = line.slice(previous?.withUnit.end ?? 0, start);
      column += between.split('|').length - 1;
      const before = between.slice(-reach);
      const after = line.slice(end, Math.min(end + reach, next?.withUnit.start ?? Infinity));
      const placed = { ...figure, textWithUnit: line.slice(start, end) };

      if (isRow) {
        const name = rowName.slice(0, reach);
        const cell = [before, firstOf(after, /\|/), columns[column]?.slice(0, reach) ?? ''];
        const label = wordsOf(name, ...cell);
        // A row may be named by a figure, as "Class 1" is.
        if (previous && /\d/.test(name)) label.add(`after ${figures[0]?.values[0]}`);
        return { ...placed, label, topic: label.union(wordsOf(heading)) };
      }
      const { lead, trail, sharesClause } = ownWords(before, after, !!previous, !!next);
      const label = wordsOf(/^[*_ ]*(?:for|per) /.test(trail) ? trail : lead);
      const topic = wordsOf(lead, trail, heading);
      if (sharesClause) topic.add(`after ${previous?.values[0]}`);
      if (direction.test(wordBefore(line, figure))) label.add(wordBefore(line, figure));
      return { ...placed, label, topic };
    });
  });
}
