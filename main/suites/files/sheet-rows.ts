import Papa from 'papaparse';
import { refuse } from '#contract/problem';
import { refuseAt } from './suite-draft';

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

const separators = [',', ';', '\t', '|'];
/** In a sheet of one column nothing separates, and a comma is part of the question. */
const noSeparator = '\u001f';
const headerWithinCharacters = 64 * 1024;
const headerWithinRows = 100;

const options = { newline: '\n', fastMode: false } as const;

/** "Must cite", "must-cite" and "mustCite" name one column. */
export const columnName = (cell: string) => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The header is the row, under whichever separator, that names the most known columns. */
function findHeader(text: string, rate: (names: string[]) => number) {
  const start = text.slice(0, headerWithinCharacters);
  let best: (SheetRow & { separator: string; rating: number }) | undefined;
  for (const delimiter of separators) {
    const { data } = Papa.parse<string[]>(start, {
      ...options,
      delimiter,
      preview: headerWithinRows,
    });
    for (const [index, cells] of data.entries()) {
      const known = rate(cells.map(columnName));
      const rating = known && known + (cells.length > 1 ? 0.5 : 0);
      if (rating <= (best?.rating ?? 0)) continue;
      const separator = cells.length > 1 ? delimiter : noSeparator;
      best = { number: index + 1, cells, separator, rating };
    }
  }
  return best;
}

/**
 * Finds the header under any title, and hands over each filled row below it. `rateHeader` gives
 * 0 for a row that cannot be the header.
 */
export function openSheet(written: string, rateHeader: (names: string[]) => number) {
  const text = written.replace(/\r\n?/g, '\n');
  const header =
    findHeader(text, rateHeader) ??
    refuse(
      'suite-invalid',
      'No row has a column named “question” or “query”.',
      'Add a header row above the questions, and save the sheet as CSV.',
    );

  function forEachRow(take: (row: SheetRow) => void): void {
    let number = 0;
    Papa.parse<string[]>(text, {
      ...options,
      delimiter: header.separator,
      step({ data, errors }) {
        if (++number <= header.number) return;
        if (errors.length > 0) {
          refuseAt(
            `Row ${number}`,
            'a cell opens with a quotation mark that does not close at its end',
            'Put the whole cell in quotation marks, and double those inside it.',
          );
        }
        const cells = data.map((cell) => cell.trim());
        if (cells.some(Boolean)) take({ number, cells });
      },
    });
  }

  return { header: header as SheetRow, forEachRow };
}
