import { findAll, type Reader } from './figure';

const joint = String.raw`(?:[ \u00a0.-]| ?– ?)`;
/** A last group that starts something else, as in "24 hours" or "24/7", is no part of it. */
const groupEnd = String.raw`(?![\d%]|[,:]\d|\/7| (?:hours?|hrs|days?)\b)`;
const groups = (least: number) => String.raw`(?:${joint}\d{2,8}${groupEnd}){${least},5}`;
const introduced = String.raw`(?<=\b(?:call|dial|phone|telephone|tel|fax|hotline|helpline|whatsapp)(?: us)?(?: on| at| number| is)?[.:*\s]{1,5})`;

const phone = new RegExp(
  String.raw`(?=[\d+(])(?<![\w+]|\d[ \u00a0.,-])(?:` +
    [
      String.raw`\+ ?\d{9,15}(?!\d)`,
      String.raw`(?:\+ ?\d{1,7}|\(\+\d{1,3}\))(?:${joint}?\(\d{1,4}\) ?\d{1,9}|${joint}\d(?!\d))?${groups(0)}`,
      String.raw`0\d{8,14}(?!\d)`,
      String.raw`\(\d{2,5}\) ?\d{2,8}${groups(0)}`,
      String.raw`0\d{1,5}${groups(1)}`,
      String.raw`(?:1[.-])?\d{3}[.-]\d{3}[.-]\d{4}(?!\d)`,
      String.raw`${introduced}\d{1,5}${groups(1)}`,
    ].join('|') +
    ')|(?<=\\d )0\\d{8,14}(?!\\d)',
  'gi',
);

const hoursOfDay = /^0\d\.?[0-5][05] ?[-–] ?[12]\d\.?[0-5][05]$/;

/** A number with a country code is also read without it, as it is dialled at home. */
export const readPhones: Reader = (text) =>
  findAll(text, phone, 'phone', ([written]) => {
    const digits = written.replace('(0)', '').replace(/\D/g, '');
    if (digits.length < 7 || hoursOfDay.test(written)) return [];
    const value = digits.replace(/^0+/, '');
    if (!/^(?:\(?\+|00|1[.-])/.test(written)) return [value];
    const country = /^\D*(?:00)?(\d{1,3})\D/.exec(written)?.[1];
    const lengths = country ? [country.length] : [3, 2, 1];
    return [value, ...lengths.map((length) => value.slice(length).replace(/^0/, ''))];
  });
