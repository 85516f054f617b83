import { basicChecks, checkedQuestionSchema, type Check } from '#contract/suite';
import { listed } from '../../analysis/phrases';
import { columnName, openSheet, type SheetRow } from './sheet-rows';
import { languageAt, parseAt, quoted, refuseAt, refusePastLimit, tidyLabel } from './suite-draft';
import type { DraftQuestion, SuiteDraft } from './suite-draft';

const singleColumns = ['question', 'language', 'category', 'minconfidence'] as const;
const listColumns = ['mustcite', 'mustcontain'] as const;
type Column = (typeof singleColumns | typeof listColumns)[number];

const known = new Set<string>([...singleColumns, ...listColumns]);

/** `query` stands for `question` where there is none. */
const withQuestion = (names: string[]) =>
  names.includes('question') ? names : names.map((name) => (name === 'query' ? 'question' : name));

function rateHeader(written: string[]): number {
  const names = withQuestion(written);
  return names.includes('question') ? new Set(names.filter((name) => known.has(name))).size : 0;
}

/** Reads a spreadsheet that was saved as CSV. */
export function readSheet(text: string): SuiteDraft {
  const { header, forEachRow } = openSheet(text, rateHeader);
  const headerNames = header.cells.map(columnName);
  const names = withQuestion(headerNames);
  for (const name of singleColumns) {
    const again = names.indexOf(name, names.indexOf(name) + 1);
    if (again >= 0) {
      refuseAt(
        `Row ${header.number}`,
        `two columns are named ${quoted(header.cells[again] ?? '')}`,
      );
    }
  }

  const questions: DraftQuestion[] = [];
  forEachRow((row) => {
    const repeatsHeader = headerNames.every((name, at) => columnName(row.cells[at] ?? '') === name);
    if (!repeatsHeader) refusePastLimit(questions.push(readRow(row, names)));
  });

  const unused = header.cells.filter((_, at) => names[at] && !known.has(names[at])).map(quoted);
  return {
    questions,
    notes: unused.length > 0 ? [`These columns are not used: ${listed(unused, 10)}.`] : [],
  };
}

function readRow({ number, cells }: SheetRow, names: string[]): DraftQuestion {
  const place = `Row ${number}`;
  if (cells.some((cell) => cell.includes('\uFFFD'))) {
    refuseAt(place, 'some letters are not in UTF-8', 'Save the sheet as “CSV UTF-8”.');
  }
  const stray = cells.slice(names.findLastIndex(Boolean) + 1).find(Boolean);
  if (stray) {
    refuseAt(
      place,
      `${quoted(stray)} stands beyond the last named column`,
      'Put quotation marks around any cell that holds the separator, or name the column.',
    );
  }
  const cell = (column: Column) => cells[names.indexOf(column)] ?? '';
  const list = (column: Column, separator: RegExp) =>
    cells
      .flatMap((text, at) => (names[at] === column ? text.split(separator) : []))
      .map((item) => item.trim())
      .filter(Boolean);

  const checks: Check[] = [
    ...basicChecks,
    ...list('mustcite', /[|;\n]|(?<=\.[a-z]{2,4}),/i).map((source): Check => ({
      kind: 'cites',
      source,
    })),
    ...list('mustcontain', /[|\n]/).map((phrase): Check => ({ kind: 'contains', phrase })),
  ];
  if (cell('minconfidence')) {
    checks.push({ kind: 'min-confidence', confidence: confidenceAt(place, cell('minconfidence')) });
  }
  const question = {
    text: cell('question'),
    language: languageAt(place, cell('language')),
    category: tidyLabel(cell('category')) || null,
  };
  return parseAt(place, checkedQuestionSchema, { question, checks });
}

/** 0.7, 0,7 or 70%. No confidence has thousands, so a comma is always the decimal sign. */
function confidenceAt(place: string, written: string): number {
  const pattern = /^\+?(\d*[.,]\d+|\d+)(?:e([+-]?\d+))?\s*(%?)$/i;
  const [, digits = '', exponent = 0, percent] = pattern.exec(written.normalize('NFKC')) ?? [];
  const confidence = Number(`${digits.replace(',', '.')}e${Number(exponent) - (percent ? 2 : 0)}`);
  if (confidence <= 1) return confidence;
  refuseAt(
    place,
    `min_confidence is ${quoted(written)}, not a number from 0 to 1`,
    'Write it as 0.7, 0,7 or 70%.',
  );
}
