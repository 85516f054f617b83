import { findAll, type Reader } from './figure';
import { isCurrencySign, isUnitWord } from './units';

const dialCode = /\\?\*\d{2,5}(?:\\?\*\d{1,12}){0,8}\\?#/g;

/** Codes to dial, such as `*144*2#`. */
export const readDialCodes: Reader = (text) =>
  text.includes('#')
    ? findAll(text, dialCode, 'code', ([code]) => [code.replaceAll('\\', '')])
    : [];

const tail = String.raw`\d{1,12}(?:[A-Za-z]{1,4}\d{1,12}){0,4}[A-Za-z]{0,2}(?:[-/](?:[A-Z]{1,6}\d{0,12}|\d{1,12}[A-Z]?)(?![A-Za-z])){0,6}`;
const code = new RegExp(
  String.raw`(?<![A-Za-zÀ-ÿ\d])(?:` +
    [
      String.raw`(?:[A-Z]{1,8}[-/]){0,4}[A-Z]{1,8}[-–/]?${tail}`,
      String.raw`(?<=\b(?:[Ff]orm|FORM) )(?!No|no)(?:[A-Z]{1,5}\.? ?|[a-z]{1,5}-?)${tail}`,
      String.raw`(?<!\d[.,])\d{1,8}-?[A-Z]{1,3}\d{0,6}`,
    ].join('|') +
    String.raw`)(?![A-Za-z\d]|,\d{3}|\.\d\d\b)`,
  'g',
);

/** The signs of the dalasi, rand, loti, naira, kwacha and pula. */
const maybeMoney = /^[DRMNKP]([1-9]\d+)$/;

function isQuantity(written: string): boolean {
  const before = /^[A-Za-z]+/.exec(written)?.[0];
  if (before) return isCurrencySign(before);
  const after = /[A-Z]+$/.exec(written)?.[0] ?? '';
  return (
    isUnitWord(after) || isCurrencySign(after) || /^(?:[KM]|BN|[AP]M|ST|ND|RD|TH)$/.test(after)
  );
}

/** Letters with digits, such as a form's code. Case and punctuation make no difference. */
export const readCodes: Reader = (text) =>
  findAll(text, code, 'code', ([written]) => {
    if (isQuantity(written)) return [];
    const value = written.toUpperCase().replace(/(?<!\d)\W|\W(?!\d)/g, '');
    const money = maybeMoney.exec(written)?.[1];
    return money ? [value, money] : [value.replaceAll('/', '-')];
  });
