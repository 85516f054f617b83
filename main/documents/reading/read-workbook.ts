import { read, SSF, utils, type CellObject, type WorkSheet } from '@e965/xlsx';
import { tidy, type Block, type TableRow } from './blocks';

const formats = SSF as { is_date: (format: string) => boolean };
const dayMs = 86_400_000;
const longDate = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
const widestMerge = 100;

/** As the spreadsheet shows it, but a date is spelled out, since 3/4/26 has two readings. */
function shownText({ t: type, v: value, w: shown, z: format }: CellObject, epoch: number): string {
  if (type === 'e') return '';
  const pattern = String(format ?? '');
  const letters = pattern.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
  if (typeof value === 'number' && formats.is_date(pattern) && /d/i.test(letters)) {
    const day = new Date(epoch + Math.round(value * 1440) * 60_000);
    if (Number.isNaN(day.getTime())) return String(value);
    const time = /h/i.test(letters) && value % 1 ? ` ${day.toISOString().slice(11, 16)}` : '';
    return longDate.format(day) + time;
  }
  // A long number, such as a phone number, is shown as 2.54712E+11.
  const isShortened = typeof value === 'number' && /E\+/.test(shown ?? '');
  return tidy(isShortened || shown === undefined ? String(value ?? '') : shown);
}

function rowsOf(name: string, sheet: WorkSheet, epoch: number): TableRow[] {
  const grid = new Map<number, Map<number, string>>();
  const columns = new Set<number>();
  for (const [address, cell] of Object.entries(sheet)) {
    const text = address.startsWith('!') ? '' : shownText(cell as CellObject, epoch);
    if (text === '') continue;
    const { r: row, c: column } = utils.decode_cell(address);
    grid.set(row, (grid.get(row) ?? new Map<number, string>()).set(column, text));
    columns.add(column);
  }
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const text = grid.get(start.r)?.get(start.c);
    for (let row = start.r; text && row <= end.r; row++) {
      const last = Math.min(end.c, start.c + widestMerge);
      for (let column = start.c; column <= last; column++) grid.get(row)?.set(column, text);
    }
  }
  const used = Array.from(columns).sort((a, b) => a - b);
  return Array.from(grid)
    .sort(([a], [b]) => a - b)
    .map(([row, cells]) => ({
      cells: used.map((column) => cells.get(column) ?? ''),
      place: { sheet: name, row: row + 1 },
      afterGap: !grid.has(row - 1),
    }));
}

export function readWorkbook(bytes: Uint8Array): Block[] {
  const book = read(bytes, { cellNF: true, cellFormula: false, cellHTML: false });
  const epoch = book.Workbook?.WBProps?.date1904 ? Date.UTC(1904, 0, 1) : -25_569 * dayMs;
  return book.SheetNames.map((name) => ({
    kind: 'table',
    rows: rowsOf(name, book.Sheets[name] ?? {}, epoch),
  }));
}
