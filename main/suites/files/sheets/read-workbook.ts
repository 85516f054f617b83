import { read, type CellObject, type WorkSheet } from '@e965/xlsx';
// Its build for Node declares a `require` that clashes with the bundler's.
import { unzipSync } from 'fflate/browser';
import { limits } from '#contract/limits';
import { definePhrases, firstFew } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { ImportChoice, ImportChoices } from '#contract/suite-import';
import { quoted } from '../refuse-at';
import type { SuiteDraft } from '../suite-draft';
import { readList } from './read-list';
import { readSheet } from './read-sheet';
import { filledCells, findHeader, firstFullRow, headerWithinRows } from './table';
import type { SheetRow, Table } from './table';

const says = definePhrases('workbook', {
  unreadable: 'The file is not a workbook that can be read. It may be damaged, or have a password.',
  saveAgain: 'Open it in a spreadsheet program, and save it as XLSX with no password.',
  tooLarge: 'Unpacked, the workbook is larger than 256 MiB.',
  copySheet: 'Copy the sheet with the questions into a workbook of its own.',
  noSheet: 'The workbook has no filled sheet {wanted}.',
  sheetsAre: 'Its sheets are {names}.',
  otherSheets: 'Only the sheet {name} is read, and not {others}.',
});

const zipStart = [0x50, 0x4b, 0x03, 0x04];
/** An older workbook, or one with a password. */
const compoundFileStart = [0xd0, 0xcf, 0x11, 0xe0];

const startsWith = (bytes: Uint8Array, start: number[]) =>
  start.every((byte, at) => bytes[at] === byte);

export const isWorkbook = (bytes: Uint8Array) =>
  startsWith(bytes, zipStart) || startsWith(bytes, compoundFileStart);

function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  const count = ({ originalSize }: { originalSize: number }) => {
    size += originalSize;
    return false;
  };
  if (startsWith(bytes, zipStart)) unzipSync(bytes, { filter: count });
  return size;
}

function opening<Value>(open: () => Value): Value {
  try {
    return open();
  } catch {
    refuse('suite-invalid', says.unreadable, says.saveAgain);
  }
}

/** As the cell shows it, except that an unformatted long number keeps all its digits. */
function textOf({ t: type, v: value, w: shown, z: format }: CellObject): string {
  const isPlainNumber = type === 'n' && (format ?? 'General') === 'General';
  const text = isPlainNumber ? Number(Number(value).toPrecision(15)) : (shown ?? value ?? '');
  return String(text).replace(/\r\n?/g, '\n').trim();
}

function tableOf(sheet: WorkSheet | undefined): Table {
  const rows: SheetRow[] = [];
  // The rows are a sparse list, and `forEach` passes over its holes.
  sheet?.['!data']?.forEach((cells: (CellObject | undefined)[], index) => {
    const row = {
      number: index + 1,
      cells: Array.from(cells, (cell) => (cell ? textOf(cell) : '')),
    };
    if (filledCells(row) > 0) rows.push(row);
  });
  return {
    firstRows: rows.slice(0, headerWithinRows),
    forEachRow: (below, take) => rows.filter(({ number }) => number > below).forEach(take),
  };
}

function filledSheets(bytes: Uint8Array, choices: ImportChoices) {
  if (opening(() => unpackedSize(bytes)) > limits.importBytes) {
    refuse('file-too-large', says.tooLarge, says.copySheet);
  }
  const { SheetNames, Sheets, Workbook } = opening(() =>
    read(bytes, { dense: true, cellNF: true, cellHTML: false, cellFormula: false }),
  );
  return SheetNames.map((name, index) => {
    const table = tableOf(Sheets[name]);
    const hidden = Boolean(Workbook?.Sheets?.[index]?.Hidden);
    return { name, table, hidden, header: findHeader(table, choices) };
  }).filter(({ table }) => table.firstRows.length > 0);
}

/** Reads the one sheet that holds questions, or the one that was chosen. */
export function readWorkbook(bytes: Uint8Array, choices: ImportChoices): SuiteDraft {
  const sheets = filledSheets(bytes, choices);
  const namesOf = (some: typeof sheets) =>
    firstFew(
      some.map(({ name }) => quoted(name)),
      10,
    );
  const shown = sheets.filter(({ hidden }) => !hidden);
  const withHeader = shown.filter(({ header }) => header);
  const offered = withHeader.length > 0 ? withHeader : shown;

  const wanted = choices.sheet?.trim().toLowerCase();
  const sheet = wanted
    ? (sheets.find(({ name }) => name.trim().toLowerCase() === wanted) ??
      refuse(
        'suite-invalid',
        says.noSheet({ wanted: quoted(choices.sheet ?? '') }),
        says.sheetsAre({ names: namesOf(sheets) }),
      ))
    : offered.length === 1
      ? offered[0]
      : undefined;
  const options = (sheet && offered.length === 1 ? shown : offered).map(({ name }) => ({
    value: name,
    name,
  }));
  const choice: ImportChoice[] =
    options.length > 1
      ? [{ of: 'sheet', options, chosen: sheet?.name ?? null, required: true }]
      : [];
  if (!sheet) return { questions: [], notes: [], choices: choice };

  const header = sheet.header ?? firstFullRow(sheet.table);
  const draft = header ? readSheet(sheet.table, header, choices, 'ignored') : readList(sheet.table);
  const others = shown.filter((other) => other !== sheet);
  if (others.length > 0) {
    draft.notes.unshift(says.otherSheets({ name: quoted(sheet.name), others: namesOf(others) }));
  }
  return { ...draft, choices: [...choice, ...draft.choices] };
}
