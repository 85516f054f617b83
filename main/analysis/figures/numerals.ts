import { memoize } from 'es-toolkit';

const grouped = (separator: string) => String.raw`[1-9]\d{0,2}(?:${separator}\d{3}){1,8}(?!\d)`;

/** A number in digits, with any locale's separators. */
export const numeral = [
  String.raw`[1-9]\d?(?:,\d\d){1,6},\d{3}(?!\d)(?:\.\d{1,20})?`,
  String.raw`${grouped('[,٬،]')}(?:[.٫]\d{1,20})?`,
  String.raw`${grouped('\\.')}(?:,\d{1,20})?`,
  String.raw`${grouped("[ \u00a0']")}(?:[.,٫]\d{1,2}(?!\d))?`,
  String.raw`\d{1,3}(?:\.\d{1,3}){2,5}(?!\d)`,
  String.raw`\d{1,40}(?:[.٫]\d{1,20}|(?<!\d,\d{1,3}),(?!\d{1,2},\d|\d{4})\d{1,3})?`,
  String.raw`(?<=^|[\s(])\.\d{1,20}`,
].join('|');

/** The language's tag if `Intl` knows it, and otherwise English. */
export const localeOf = memoize((language: string | undefined) =>
  language && /^[a-z]{2,3}(?:-[a-z]{2})?$/i.test(language)
    ? (Intl.NumberFormat.supportedLocalesOf(language)[0] ?? 'en')
    : 'en',
);

const decimalSignOf = memoize((language: string | undefined) =>
  (1.5).toLocaleString(localeOf(language)).includes(',') ? ',' : '.',
);

/** A value is text, so that a long number loses no digit. */
function decimal(whole: string, fraction: string): string {
  const decimals = fraction.replace(/0+$/, '');
  return (whole.replace(/^0+/, '') || '0') + (decimals && `.${decimals}`);
}

export function timesPowerOfTen(value: string, power: number): string {
  const [whole = '', fraction = ''] = value.split('.');
  return decimal(whole + fraction.slice(0, power).padEnd(power, '0'), fraction.slice(power));
}

/** "1.500" has two values. A known language settles the spelling that it uses for thousands. */
export function valuesOfNumeral(written: string, language: string | undefined): string[] {
  const groups = written.split(/\D/);
  const signs = written.replace(/\d/g, '');
  const sign = signs.at(-1);
  if (!sign) return [decimal(written, '')];
  const last = groups.at(-1) ?? '';
  const asWhole = decimal(groups.join(''), '');
  const asFraction = decimal(groups.slice(0, -1).join(''), last);
  if (!'.,٫'.includes(sign)) return [asWhole];
  if (sign === '٫' || sign !== signs[0]) return [asFraction];
  if (signs.length > 1) return [last.length === 3 ? asWhole : written];
  if (!/^[1-9]\d{0,2}\D\d{3}$/.test(written)) return [asFraction];
  if (sign === decimalSignOf(language)) return [asFraction, asWhole];
  return language ? [asWhole] : [asWhole, asFraction];
}
