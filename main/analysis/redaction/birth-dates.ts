import type { Span } from '#contract/finding';
import { cellBorder } from './as-read';

// These read folded text, so they have no accents.

const birth = [
  String.raw`\b(?:date of birth|birth ?date|birthday|born|d\.?o\.?b\b\.?)`,
  String.raw`\b(?:date de naissance|nee?(?= le\b)|fecha de nacimiento|naci(?:d[oa]|o)?)`,
  String.raw`\b(?:data de nascimento|nasci(?:d[oa])?|geburtsdatum|geboren|(?:tanggal )?lahir)`,
  String.raw`\b(?:tarehe ya kuzaliwa|[a-z]{2,6}zaliwa)`,
  'дата рождения|родил(?:ся|ась)|تاريخ (?:ال)?ميلاد\\p{L}?|ولدت|出生(?:日期)?|生日|জন্ম ?তারিখ|วันเกิด',
].join('|');

const day = String.raw`\d{1,2}(?:st|nd|rd|th|er)?`;
const monthName = String.raw`[\p{L}\p{M}]{3,12}\.?`;
const date = [
  String.raw`\d{1,4} ?[-./] ?\d{1,2} ?[-./] ?\d{2,4}|\d{4}[-./]\d{1,2}[-./]\d|\d\d? \d\d? \d{4}`,
  String.raw`${day}\.?[ -](?:of |de )?${monthName},?[ -](?:de )?(?:\d{4}|\d\d)`,
  String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.? ${day},? \d{4}`,
  String.raw`\d{4} ?年 ?\d{1,2} ?月 ?\d{1,2} ?日`,
].join('|');

/** "Born before 1 May 2005" states a rule, and says nothing of a person. */
const lead = String.raw`(?:[\s:=,("'\-]|\b(?:is|was|on|the|as|le|est|el|es|em|am|ni|tarehe|tanggal|pada|in \p{L}{2,20})\b|\([dmy/.\-]{6,10}\)|في|هو|是|为|于){0,12}`;

const afterItsName = new RegExp(
  `(?:${birth})${lead}(${date})(?!\\d| or (?:later|earlier))`,
  'dgiu',
);
const beforeItsName = new RegExp(
  String.raw`(?<!\d)(${date})(?: (?:is|as) (?:my|your|his|her|their) | ?\((?=.{3,20}\))|(?=出生))(?:${birth})`,
  'dgiu',
);
const namesBirth = new RegExp(birth, 'iu');
const wholeDate = new RegExp(`^(?:${date})$`, 'iu');

/** The dates of a table's column that is headed as the date of birth. */
function* inBirthColumn(text: string): Generator<Span> {
  let column = -1;
  for (const { 0: line, index } of text.matchAll(/^.*$/gm)) {
    const cells = line.split(cellBorder);
    const cell = cells[column];
    if (cells.length < 2) column = -1;
    else if (cell === undefined) column = cells.findIndex((each) => namesBirth.test(each));
    else if (wholeDate.test(cell)) {
      const start = index + cells.slice(0, column + 1).join(cellBorder).length - cell.length;
      yield { start, end: start + cell.length };
    }
  }
}

/** Dates that are given as someone's date of birth. Every other date may be a deadline. */
export function* findBirthDates(folded: string): Generator<Span> {
  if (!namesBirth.test(folded)) return;
  for (const pattern of [afterItsName, beforeItsName]) {
    for (const { indices } of folded.matchAll(pattern)) {
      const [start, end] = indices?.[1] ?? [0, 0];
      yield { start, end };
    }
  }
  yield* inBirthColumn(folded);
}
