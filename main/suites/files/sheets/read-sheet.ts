import { definePhrases, type Words } from '#contract/phrase';
import { readShare } from '#contract/share';
import { basicChecks, checkedQuestionSchema, type Check } from '#contract/suite';
import { isUndecided, type ColumnRole, type ImportChoices } from '#contract/suite-import';
import { languageAt, tidyLabel } from '../question-settings';
import { parseAt, quoted, refuseAt } from '../refuse-at';
import { refusePastLimit, type DraftQuestion, type SuiteDraft } from '../suite-draft';
import { chooseColumns, type Columns } from './choose-columns';
import { columnName } from './column-headers';
import type { SheetRow, Table } from './table';

const says = definePhrases('sheet', {
  row: 'Row {number}',
  notUtf8: 'Some letters are not in UTF-8.',
  saveAsUtf8: 'Save the file as UTF-8. In a spreadsheet program, that is “CSV UTF-8” or XLSX.',
  stray: '{cell} stands beyond the last named column.',
  quoteOrName: 'Put quotation marks around any cell that holds the separator, or name the column.',
  notConfidence: 'min_confidence is {written}, not a number from 0 to 1.',
  writeShare: 'Write it as 0.7, 0,7 or 70%.',
  aboveHeader:
    'Row {number} looks like a question, but is left out: it is above the header in row {header}.',
  passedOver:
    '{count, plural, one {# row has no question and is} other {# rows have no question and are}} left out, from row {first}.',
});

const markdownRule = /^:?-{3,}:?$/;

export const rowPlace = (number: number) => says.row({ number });

/** Reads the rows below a header. With `strayCells`, a cell under no header is a split question. */
export function readSheet(
  table: Table,
  header: SheetRow,
  given: ImportChoices,
  strayCells: 'refused' | 'ignored',
): SuiteDraft {
  const { byRole, choices, notes } = chooseColumns(header.cells, given);
  if (choices.some(isUndecided)) return { questions: [], notes: [], choices };

  const names = header.cells.map(columnName);
  const width = header.cells.findLastIndex(Boolean) + 1;
  const used = Object.values(byRole).flat();
  const questions: DraftQuestion[] = [];
  const passedOver: number[] = [];
  table.forEachRow(header.number, (row) => {
    const { number, cells } = row;
    if (used.every((at) => columnName(cells[at] ?? '') === names[at])) return;
    if (used.every((at) => markdownRule.test(cells[at] ?? ''))) return;
    const stray = strayCells === 'refused' && cells.slice(width).find(Boolean);
    if (stray) refuseAt(rowPlace(number), says.stray({ cell: quoted(stray) }), says.quoteOrName);
    if (used.some((at) => cells[at])) refusePastLimit(questions.push(readRow(row, byRole)));
    else passedOver.push(number);
  });

  const asked = table.firstRows.find(
    (row) => row.number < header.number && row.cells[0]?.endsWith('?'),
  );
  if (asked) notes.push(says.aboveHeader({ number: asked.number, header: header.number }));
  const [first] = passedOver;
  if (first) notes.push(says.passedOver({ count: passedOver.length, first }));
  return { questions, notes, choices };
}

/** Reads a row that is a question and nothing else. */
export const readLine = (number: number, text: string) =>
  readRow({ number, cells: [text] }, { question: [0] });

function readRow({ number, cells }: SheetRow, byRole: Columns['byRole']): DraftQuestion {
  const place = rowPlace(number);
  const cellsOf = (role: ColumnRole) => (byRole[role] ?? []).map((at) => cells[at] ?? '');
  const cell = (role: ColumnRole) => cellsOf(role)[0] ?? '';
  const list = (role: ColumnRole, separator: RegExp) =>
    cellsOf(role)
      .flatMap((text) => text.split(separator))
      .map((item) => item.trim())
      .filter(Boolean);

  if (cells.some((text) => text.includes('\uFFFD'))) refuseAt(place, says.notUtf8, says.saveAsUtf8);
  const sources = list('must_cite', /[|;\n]|(?<=\.[a-z]{2,4}),/i);
  const checks: Check[] = [
    ...basicChecks,
    ...sources.map((source): Check => ({ kind: 'cites', source })),
    ...list('must_contain', /[|\n]/).map((phrase): Check => ({ kind: 'contains', phrase })),
    ...list('must_not_contain', /[|\n]/).map((phrase): Check => ({ kind: 'avoids', phrase })),
    ...confidenceCheck(place, cell('min_confidence')),
  ];
  const question = {
    text: cell('question'),
    language: languageAt(place, cell('language')),
    category: tidyLabel(cell('category')) || null,
  };
  const referenceAnswer = cell('reference_answer') || undefined;
  return parseAt(place, checkedQuestionSchema, { question, checks, referenceAnswer });
}

function confidenceCheck(place: Words, written: string): Check[] {
  if (!written) return [];
  const confidence =
    readShare(written) ??
    refuseAt(place, says.notConfidence({ written: quoted(written) }), says.writeShare);
  return [{ kind: 'min-confidence', confidence }];
}
