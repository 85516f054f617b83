import type { TableRow } from './blocks';

const year = /^(?:FY ?)?(?:19|20)\d\d(?: ?[/–-] ?\d{2,4})?$/;
const headingWord =
  /^(?:services?|items?|description|particulars|details?|types?|category|class|name|no\.?|s\/no?|fees?|costs?|price|amount|charges?|rates?|tariff|question|answer|requirements?|documents?|offices?|hours|deadline)(?:$| ?\()/i;

/** A cell that is mostly a figure: "350", "KES 1,200", "10 days". A year may head a column. */
export const isValue = (cell: string) =>
  cell.length < 40 &&
  /^(?:\P{L}*|[A-Z][A-Za-z]{0,2}\.? ?\p{Sc}?)\d/u.test(cell) &&
  !year.test(cell);

export const distinctCells = (cells: string[]) =>
  cells.filter((cell, column) => cell !== '' && cell !== cells[column - 1]);

export const namesColumns = ({ cells }: Pick<TableRow, 'cells'>) =>
  cells.some((cell) => headingWord.test(cell));

/** Whether `row` can begin a table's headings, given the rows that follow it. */
export function beginsHeadings(row: TableRow, below: TableRow[]): boolean {
  if (below.length === 0) return false;
  if (row.marked) return true;
  const filled = row.cells.filter(Boolean);
  if (filled[0]?.endsWith(':')) return false;
  const width = Math.max(...below.map(({ cells }) => cells.filter(Boolean).length));
  // "Service | 1 year | 3 years" names its columns with figures.
  if (filled.some(isValue)) {
    const isBare = (cell: string) => isValue(cell) && !/\p{L}{3}$|\p{Ll}{4}/u.test(cell);
    return width > 2 && headingWord.test(filled[0] ?? '') && !filled.some(isBare);
  }
  if (width > 2) return filled.length * 2 >= width || namesColumns(row);
  // Two columns are as often a list of names and values, with no headings at all.
  const figures = below.filter(({ cells }) => /\d/.test(cells.findLast(Boolean) ?? ''));
  const isNamed = filled.every((cell) => headingWord.test(cell));
  return isNamed || (figures.length * 2 > below.length && !/free|nil|none/i.test(filled[1] ?? ''));
}

/** Whether `row` heads a further table on the same sheet. */
export const beginsOtherHeadings = (row: TableRow, below: TableRow[], headings: string[]) =>
  beginsHeadings(row, below) &&
  (namesColumns(row) || row.cells.some((cell) => cell !== '' && headings.includes(cell)));

/** Whether `row` divides the headings above it, as "Adult | Child" does under "Fee". */
export function continuesHeadings(above: TableRow, row: TableRow): boolean {
  if (above.marked && row.marked) return true;
  const first = above.cells.findIndex(Boolean);
  const lead = row.cells[first] ?? '';
  const standsUnderLead = lead === '' || lead === above.cells[first];
  if (row.cells.some((cell) => isValue(cell) && !(standsUnderLead && /\p{Ll}{3}/u.test(cell)))) {
    return false;
  }
  const divides = row.cells.some(
    (cell, column) =>
      cell !== '' &&
      column > first &&
      cell !== row.cells[column - 1] &&
      (!above.cells[column] || above.cells[column] === above.cells[column - 1]),
  );
  const givesUnits =
    lead === '' && row.cells.every((cell) => /^(?:|\(.*\)|[A-Z]{3}|\p{Sc}|%)$/u.test(cell));
  return (divides || givesUnits || first > 0) && (standsUnderLead || namesColumns(row));
}

/** One heading for each column, from one or more rows: "Fee, Adult". */
export function joinHeadings(rows: TableRow[]): string[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const tiers = rows.map(({ cells }, tier) => {
    const under = rows[tier + 1]?.cells ?? [];
    // A heading that was typed once over several columns, without merging, covers them all.
    let last = '';
    return Array.from({ length: width }, (_, column) => {
      last = cells[column] || (under[column] && under[column - 1] ? last : '');
      return last;
    });
  });
  return Array.from({ length: width }, (_, column) =>
    distinctCells(tiers.map((tier) => tier[column] ?? '')).join(', '),
  );
}
