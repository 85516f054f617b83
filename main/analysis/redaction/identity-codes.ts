import type { Span } from '#contract/finding';
import { isDateOrScore, isMoney } from './figures';
import { isIntroducedAsIdentity, isPublicReference } from './introductions';

const context = 60;

/** `QQ 12 34 56 C` and `ABCDE 1234 F`; or one word, such as `ABCDE1234F` or `A123456(7)`. */
const candidate = new RegExp(
  String.raw`(?<![a-z\d\\%])(?:` +
    String.raw`(?<spaced>[a-z]{2} ?\d\d \d\d \d\d(?: ?[a-d])?|[a-z]{2,5} \d{4,6} [a-z])(?![a-z\d]| ?\d)` +
    String.raw`|(?=[a-z-]{0,12}\d)[a-z\d]{1,24}(?:-[a-z\d]{1,12}){0,4}(?![a-z\d])(?:\([\da]\))?)`,
  'gi',
);

const timestamp = /^\d{4}-\d\d-\d\dT\d\d/i;
const commonInSmallLetters = /^(?:[a-z]{5}\d{4}|(?=.*[g-z])[a-z]{1,4}\d{6,8})[a-z]$/i;
const year = /(?<!\d)20[2-4]\d(?!\d)/g;

const digitsIn = (code: string) => code.replace(/\D+/g, '').length;

/** Whether its letters and digits are mixed as no fee, date, standard or form code has them. */
function hasIdentityShape(code: string, isSpaced: boolean): boolean {
  const runs = code.match(/\d+|[a-z]+/gi) ?? [];
  const { length } = runs.join('');
  const changes = code.replace(/[^a-z\d]/gi, '').match(/\d+|[a-z]+/gi)?.length ?? 0;
  if (length < 7 || changes < 2 || timestamp.test(code)) return false;
  if (code !== code.toUpperCase()) {
    // In small letters it could be a hash, a model's name, or words around a figure.
    return isSpaced ? runs.length === 5 : commonInSmallLetters.test(code);
  }
  const digits = digitsIn(code.includes('-') || changes === 2 ? code.replace(year, '') : code);
  return digits >= 6 || (digits >= 4 && changes >= 3 && length >= 9);
}

/** Identity numbers that mix letters and digits, and short ones that are introduced as such. */
export function* findIdentityCodes(text: string): Generator<Span> {
  for (const { 0: code, index, groups } of text.matchAll(candidate)) {
    if (code.length < 5 || digitsIn(code) < 3 || isDateOrScore(code)) continue;
    const end = index + code.length;
    const before = text.slice(Math.max(0, index - context), index);
    const isIdentity =
      isIntroducedAsIdentity(before) ||
      (hasIdentityShape(code, Boolean(groups?.spaced)) && !isPublicReference(before, code));
    const [, sign = '', sum = '', unit = ''] = /^(\D*)(\d+(?:-\d+)?)(\D*)$/.exec(code) ?? [];
    if (isIdentity && !isMoney(before + sign, sum, unit + text.slice(end, end + context))) {
      yield { start: index, end };
    }
  }
}
