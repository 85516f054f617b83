import Papa from 'papaparse';
import { definePhrases } from '#contract/phrase';
import type { ImportChoices } from '#contract/suite-import';
import { refuseAt } from '../refuse-at';
import type { SuiteDraft } from '../suite-draft';
import { readList } from './read-list';
import { readSheet, rowPlace } from './read-sheet';
import { filledCells, findHeader, firstFullRow, headerWithinRows, type Table } from './table';

const says = definePhrases('textSheet', {
  openQuote: 'A cell opens with a quotation mark that does not close at its end.',
  doubleQuotes: 'Put the whole cell in quotation marks, and double those inside it.',
});

const separators = [',', ';', '\t', '|'];
/** In a sheet of one column nothing separates, and a comma is part of the question. */
const noSeparator = '\u001f';
const headerWithinCharacters = 64 * 1024;

function tableOf(text: string, delimiter: string): Table {
  const options = { newline: '\n', fastMode: false, delimiter } as const;
  const rowOf = (cells: string[], number: number) => ({
    number,
    cells: cells.map((cell) => cell.trim()),
  });
  const start = text.slice(0, headerWithinCharacters);
  return {
    firstRows: Papa.parse<string[]>(start, { ...options, preview: headerWithinRows })
      .data.map((cells, index) => rowOf(cells, index + 1))
      .filter(filledCells),
    forEachRow(below, take) {
      let number = 0;
      Papa.parse<string[]>(text, {
        ...options,
        step({ data, errors }) {
          if (++number <= below) return;
          if (errors.length > 0) refuseAt(rowPlace(number), says.openQuote, says.doubleQuotes);
          const row = rowOf(data, number);
          if (row.cells.some(Boolean)) take(row);
        },
      });
    },
  };
}

/** A spreadsheet program puts a line with a comma in quotation marks, and a person does not. */
const linesOf = (text: string): Pick<Table, 'forEachRow'> => ({
  forEachRow(_below, take) {
    for (const [index, written] of text.split('\n').entries()) {
      const line = written.trim();
      const inner = line.slice(1, -1);
      const isQuoted = line === `"${inner}"` && !inner.replaceAll('""', '').includes('"');
      const question = isQuoted ? inner.replaceAll('""', '"').trim() : line;
      if (/[\p{L}\p{N}]/u.test(question)) take({ number: index + 1, cells: [question] });
    }
  },
});

/** In a sentence, a comma or a semicolon has a space after it, or stands inside a number. */
const withoutPunctuation = (text: string) =>
  text.slice(0, headerWithinCharacters).replace(/[,;](?= )|(?<=\d),(?=\d{2,3}\b)/g, ' ');

/** Reads a sheet that was saved as CSV, or a plain list with a question on each line. */
export function readTextSheet(written: string, choices: ImportChoices): SuiteDraft {
  const text = written.replace(/\r\n?/g, '\n');
  const [best] = separators
    .map((separator) => tableOf(text, separator))
    .flatMap((table) => {
      const header = findHeader(table, choices);
      return header ? { table, header } : [];
    })
    .sort((a, b) => b.header.rating - a.header.rating);
  if (best) {
    const table = best.header.cells.length > 1 ? best.table : tableOf(text, noSeparator);
    return readSheet(table, best.header, choices, 'refused');
  }

  for (const separator of separators) {
    const { firstRows } = tableOf(withoutPunctuation(text), separator);
    const table = tableOf(text, separator);
    const header = firstFullRow({ ...table, firstRows }) && firstFullRow(table);
    if (header) return readSheet(table, header, choices, 'refused');
  }
  return readList(linesOf(text));
}
