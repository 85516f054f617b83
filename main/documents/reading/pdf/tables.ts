import { listMarker, subItem, tidy, type TableRow } from '../blocks';
import { isValue, namesColumns } from '../column-headings';
import type { JoinLines } from '../join-lines';
import { median, textOf, type Line, type Run } from './lines';

export interface Column {
  left: number;
  right: number;
}

const overlaps = (a: Column, b: Column) => a.left < b.right && b.left < a.right;

const isNumbering = (text = '') =>
  /^\d{1,2}(?:\.\d+)*\.?$|^\d{3}\.$/.test(text) || (!text.includes(' ') && listMarker.test(text));

/** A numbered paragraph has a gap after its number, and is still no row. */
export const isRow = ({ runs }: Line) =>
  runs.length > 2 || (runs.length === 2 && !isNumbering(runs[0]?.text));

/** The fullest lines lay the columns out. A run that spans two of them widens neither. */
export function columnsOf(lines: Line[], known: Column[] = []): Column[] {
  const columns = known.map((column) => ({ ...column }));
  const fullestFirst = lines
    .filter(isRow)
    .sort((a, b) => b.runs.length - a.runs.length || Number(hasValue(b)) - Number(hasValue(a)));
  for (const { runs } of fullestFirst) {
    const isWhole = runs.length === columns.length;
    for (const [index, run] of runs.entries()) {
      const under = columns.filter((column) => overlaps(column, run));
      // A heading set to the left need not overlap figures set to the right.
      const own = under[0] ?? (isWhole ? columns[index] : undefined);
      if (under.length > 1) continue;
      if (own) {
        own.left = Math.min(own.left, run.left);
        own.right = Math.max(own.right, run.right);
      } else if (columns.length < runs.length || isValue(run.text)) {
        columns.push({ left: run.left, right: run.right });
      }
    }
    columns.sort((a, b) => a.left - b.left);
  }
  return columns;
}

/** The columns that a run stands in. One that stands between two covers both, as a heading does. */
function columnsUnder(run: Run, columns: Column[]): number[] {
  const under = columns.flatMap((column, index) => (overlaps(column, run) ? index : []));
  if (under.length > 0) return under;
  const after = columns.findIndex(({ left }) => left >= run.right);
  if (after === -1) return [columns.length - 1];
  return after > 1 ? [after - 1, after] : [after];
}

/** A heading over some of the columns stands alone on its line, just above the first row. */
export function standsOver(line: Line, row: Line | undefined): boolean {
  const [first] = row?.runs ?? [];
  if (!row || !first || !isRow(row) || line.size > row.size * 1.12) return false;
  return (
    row.y - line.y < line.size * 1.7 &&
    (line.runs[0]?.left ?? 0) > first.right + line.size * 4 &&
    !isValue(textOf(line))
  );
}

/** How many lines at the end of `above` begin the item whose figure stands on the line `row`. */
export function wrappedStart(above: Line[], row: Line): number {
  const figure = row.runs.at(-1);
  let below = row;
  for (const [back, line] of above.slice(-8).reverse().entries()) {
    const text = textOf(below);
    const isClear = figure && line.runs.every(({ right }) => right < figure.left);
    if (!isClear || below.y - line.y > line.size * 1.55) return 0;
    if (subItem.test(text) || !/^[\p{Ll}(]/u.test(text)) return 0;
    if (!/^\p{Ll}/u.test(textOf(line)) || subItem.test(textOf(line))) return back + 1;
    below = line;
  }
  return 0;
}

const hasValue = ({ runs }: Line) => runs.some(({ text }) => isValue(text));

/** Whether `line` names columns, in its words or in the type of the headings `head`. */
function headsAnother(line: Line, head: Line | undefined, lastRow: Line): boolean {
  const [font, headFont, rowFont] = [line, head, lastRow].map((each) => each?.runs[0]?.font);
  const cells = line.runs.map(({ text }) => text);
  const isNamed = namesColumns({ cells }) || (font === headFont && font !== rowFont);
  return isNamed && hasValue(lastRow) && !hasValue(line);
}

/** How many lines from `start` make a table. */
export function tableLength(lines: Line[], start: number): number {
  let end = start;
  let lastRow = lines[start];
  for (let index = start; index < lines.length && lastRow; index++) {
    const [line, previous = line] = [lines[index], index > start ? lines[index - 1] : undefined];
    if (!line || !previous || line.y - previous.y > line.size * 4) break;
    if (isRow(line)) {
      if (index > end && headsAnother(line, lines[start], lastRow)) break;
      lastRow = line;
      end = index + 1;
      continue;
    }
    const covered = lastRow.runs.filter((run) => line.runs.some((own) => overlaps(own, run)));
    if (line.size > lastRow.size * 1.12 || index - end > 8) break;
    // A numbered item may wrap, and have its figure on its last line.
    const isItem =
      isNumbering(textOf(line).split(' ')[0]) && covered.at(-1) !== lastRow.runs.at(-1);
    if (isItem) continue;
    if (covered.length > 1) break;
    if (end === index && line.y - previous.y < line.size * 1.45) end = index + 1;
  }
  return end - start;
}

/** A narrow column of numbers may stand so close to the next that the two read as one text. */
const firstTwoCells = /^(\d+\.?|S\/No?\.?|No\.?|Item|#) (.+)/i;

function cellsOf({ runs }: Line, columns: Column[]): string[] {
  const cells = columns.map(() => '');
  const standApart = (parts: Run[]) =>
    parts.every((part) => columnsUnder(part, columns).length === 1);
  for (const run of runs.flatMap((run) => (run.parts && standApart(run.parts) ? run.parts : run))) {
    const under = columnsUnder(run, columns);
    const mayBeTwo = run === runs[0] && under.includes(1) && (under[0] === 0 || !isValue(run.text));
    const numbered =
      mayBeTwo &&
      (runs.length > 1 || (columns.length > 2 && listMarker.test(run.text))) &&
      firstTwoCells.exec(run.text);
    if (numbered) {
      cells.splice(0, 2, ...numbered.slice(1));
      continue;
    }
    for (const index of isValue(run.text) || under[0] === 0 ? under.slice(0, 1) : under) {
      cells[index] = `${cells[index]} ${run.text}`.trim();
    }
  }
  return cells;
}

/** A line that ends in a currency's sign or a colon has its figure on the next. */
const awaitsFigure = /^\D*(?:\b[A-Z][a-z]{1,2}\.|\b[A-Z]{3}|[:\p{Sc}])$/u;

/** Rows, with the lines of each wrapped cell joined. */
export function rowsOf(
  lines: Line[],
  columns: Column[],
  page: number,
  join: JoinLines,
): TableRow[] {
  const laidOut = lines.map((line, index) => ({
    cells: cellsOf(line, columns),
    gap: (line.y - (lines[index - 1]?.y ?? -Infinity)) / line.size,
  }));
  const opensRow = (cells: string[]) =>
    /^[^\p{Ll}(]/u.test(cells[0] ?? '') && cells.filter(Boolean).length > 1;
  const rowGap = median(laidOut.slice(1).flatMap(({ cells, gap }) => (opensRow(cells) ? gap : [])));

  const rows: string[][][] = [];
  for (const { cells, gap } of laidOut) {
    const row = rows.at(-1);
    const clashes = cells.some(
      (cell, at) =>
        isValue(cell) && row?.[at]?.some(isValue) && !awaitsFigure.test(row[at].at(-1) ?? ''),
    );
    const isClose = gap < rowGap * 0.88 && gap < 1.7;
    const carriesOn =
      gap < 1.55 && (cells[0] === '' || /^[\p{Ll}(]/u.test(cells.find(Boolean) ?? ''));
    // Beside a tall cell, the row's first cell may stand level with its second line.
    const beginsLate =
      gap < 1.55 && row?.[0]?.length === 0 && cells.some((cell) => /^\p{Ll}/u.test(cell));
    const dividesHeading = cells.some(
      (cell, at) => cell && row?.[at]?.length && row[at].join() === row[at - 1]?.join(),
    );
    const opensItem = subItem.test(cells.find(Boolean) ?? '');
    if (
      row &&
      (gap < 0.95 ||
        (!clashes && !opensItem && !dividesHeading && (isClose || carriesOn || beginsLate)))
    ) {
      cells.forEach((cell, at) => cell && row[at]?.push(cell));
    } else rows.push(cells.map((cell) => (cell ? [cell] : [])));
  }
  return rows.map((row) => ({ cells: row.map((cell) => tidy(join(cell))), place: { page } }));
}
