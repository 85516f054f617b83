import type { ImportChoices } from '#contract/suite-import';
import { columnName, meaningOf, sureness } from './column-headers';

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** A workbook's sheet, or a text file under one separator. Cells are trimmed; empty rows are left out. */
export interface Table {
  firstRows: SheetRow[];
  forEachRow: (below: number, take: (row: SheetRow) => void) => void;
}

export interface Header extends SheetRow {
  rating: number;
}

export const headerWithinRows = 100;

export const filledCells = ({ cells }: SheetRow) => cells.filter(Boolean).length;

/** 0 for a row that cannot be the header. A title may name questions too, but little else. */
function rate(row: SheetRow, next: SheetRow | undefined, { question }: ImportChoices): number {
  const meanings = row.cells.flatMap((cell) => (cell && meaningOf(cell)) || []);
  const isChosen = question && row.cells.some((cell) => columnName(cell) === columnName(question));
  const surest = meanings.reduce(
    (most, meaning) => Math.max(most, meaning.role === 'question' ? meaning.sureness : 0),
    isChosen ? sureness.exact : 0,
  );
  const hasColumns = filledCells(row) > 1 && (next?.cells.length ?? 2) > 1;
  if (surest < (hasColumns ? sureness.loose : sureness.plain)) return 0;
  const otherRoles = new Set(meanings.map(({ role }) => role)).add('question').size - 1;
  return otherRoles * 20 + (hasColumns ? 10 : 0) + surest * 2 + (row.cells.length > 1 ? 1 : 0);
}

/** The row that names the most known columns, below any title. */
export function findHeader({ firstRows }: Table, choices: ImportChoices): Header | undefined {
  let best: Header | undefined;
  for (const [index, row] of firstRows.entries()) {
    const rating = rate(row, firstRows[index + 1], choices);
    // "Test questions" right above "Questions" is a title.
    const isBelowTitle = filledCells(row) === 1 && best?.number === firstRows[index - 1]?.number;
    if (rating > (best?.rating ?? 0) || (rating === best?.rating && isBelowTitle))
      best = { ...row, rating };
  }
  return best;
}

/** Where no header names the questions, the first row that fills as many columns as most do. */
export function firstFullRow({ firstRows }: Table): SheetRow | undefined {
  const widths = firstRows.map(filledCells).sort((a, b) => a - b);
  const usual = widths[Math.floor(widths.length / 2)] ?? 0;
  const row = usual > 1 ? firstRows.find((each) => filledCells(each) >= usual) : undefined;
  // "Hello,what is the fee?" is a line of a list.
  return usual === 2 && row?.cells.at(-1)?.endsWith('?') ? undefined : row;
}
