import { memoize, range } from 'es-toolkit';
import { anyOf, findAll, type Reader } from './figure';
import { ordinalInWords, valueOfWords } from './number-words';
import { localeOf } from './numerals';

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** Nothing, if there is no such day. */
function date(year: string | undefined, month: number, day: number | null): string[] {
  if (month < 1 || month > 12 || (day !== null && (day < 1 || day > 31))) return [];
  const fullYear = year?.length === 2 ? `${Number(year) < 50 ? 20 : 19}${year}` : year;
  return [`${fullYear ?? '-'}-${twoDigits(month)}${day === null ? '' : `-${twoDigits(day)}`}`];
}

const numeric =
  /(?<!\d[-./]?)(?:(\d{4})([-./])(\d\d?)\2(\d\d?)(?:T(?=\d))?|(\d\d?)([-./])(\d\d?)\6(\d{4}|(?<=\/|\d\d.\d\d.)\d\d)|(\d{4}) ?年 ?(\d\d?) ?月(?: ?(\d\d?) ?日)?)(?:(?<=T)|(?![./]?\d|-\d\d?(?![\d./])))/g;

/** Where both orders make a date, day first is the likelier. */
export const readNumericDates: Reader = (text) =>
  findAll(text, numeric, 'date', (match) => {
    const [, isoYear, , isoMonth, isoDay, first, , second, year, hanYear, hanMonth, hanDay] = match;
    if (isoYear) return date(isoYear, Number(isoMonth), Number(isoDay));
    if (hanYear) return date(hanYear, Number(hanMonth), hanDay ? Number(hanDay) : null);
    const [a, b] = [Number(first), Number(second)];
    return [...date(year, b, a), ...date(year, a, b)];
  });

function monthNames(locale: string, month: 'long' | 'short'): [string, number][] {
  const formats = [{ month }, { month, day: 'numeric' } as const].map(
    (parts) => new Intl.DateTimeFormat(locale, { ...parts, calendar: 'gregory', timeZone: 'UTC' }),
  );
  return range(12).flatMap((index) =>
    formats
      .flatMap((format) => format.formatToParts(Date.UTC(2001, index, 15)))
      .filter(({ type, value }) => type === 'month' && !/\p{Nd}/u.test(value))
      .map(({ value }): [string, number] => [value.toLowerCase(), index + 1]),
  );
}

const calendarOf = memoize((locale: string) => {
  const months = new Map([
    ...monthNames(locale, 'long'),
    ...monthNames('en', 'long'),
    ...monthNames('en', 'short'),
    ['sept', 9],
  ]);
  const space = String.raw`(?:[ \u00a0]{1,2}|\r?\n)`;
  const month = String.raw`(?:${anyOf(months.keys())})(?![a-zà-ÿа-я])`;
  const digits = String.raw`[0-3]?\d(?:st|nd|rd|th|er|º)?`;
  const day = `(?:${digits}|${ordinalInWords})`;
  const year = String.raw`(?:\.? ?,?${space}(?:of |del? )?|[-,])((?:1[4-9]|2[0-5])\d\d)(?!\d)`;
  const until = String.raw` ?(?:[-–]|to|and) ?`;
  const dayToMonth = String.raw`(?:\.?${space}(?:(?:day )?of |de )?|-)?`;
  const notAmount = String.raw`(?![a-z\d%]|[.,:]\d{1,3}(?!\d))`;
  const forms = [
    String.raw`(?<!\d[.,:])\b(${day})${dayToMonth}(${month})(?:${year}|(?<=-[a-z]{3})-(\d\d)\b)?`,
    String.raw`(?<!\d[.,:])\b(${digits})(?=${until}${digits}${dayToMonth}(${month})(?:${year})?)`,
    String.raw`(?<![a-z])(${month})(?:\.?${space}(?:the )?(${digits})${notAmount})?(?:${year})?`,
  ];
  return { months, mention: new RegExp(month, 'i'), pattern: new RegExp(forms.join('|'), 'gi') };
});

/** Dates with a month's name, in English or in the text's language. */
export const readNamedDates: Reader = (text, language) => {
  const { months, mention, pattern } = calendarOf(localeOf(language));
  if (!mention.test(text)) return [];
  return findAll(text, pattern, 'date', (match) => {
    const day = match[1] ?? match[5] ?? match[9];
    const month = match[2] ?? match[6] ?? match[8] ?? '';
    const year = match[3] ?? match[4] ?? match[7] ?? match[10];
    const isVerb = month === 'may' && !year && !/\d[a-z]/.test(day ?? '');
    if (isVerb || !(day ?? year)) return [];
    const dayNumber = day ? Number.parseInt(day) || valueOfWords(day) : null;
    return date(year, months.get(month.toLowerCase()) ?? 0, dayNumber);
  });
};
