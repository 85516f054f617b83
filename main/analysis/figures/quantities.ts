import { anyOf, matchAt, type Found, type Reader } from './figure';
import { cardinalInWords, ordinalInWords, scales, valueOfWords } from './number-words';
import { numeral, timesPowerOfTen, valuesOfNumeral } from './numerals';
import { gap, isDuration, unitAfter, unitBefore } from './units';

const article = String.raw`(?<=\b(?:within|for|after|in|takes?|lasts?|about|than|to) )(?:half )?an?(?= (?:minute|hour|day|week|month|year)\b)`;
const quantity = new RegExp(
  String.raw`(${numeral})|\b(?:(${ordinalInWords})|(${cardinalInWords}|(?=[ah])${article}))\b`,
  'gi',
);

const scaleWord = new RegExp(String.raw`[ \u00a0-]?(${anyOf(scales.keys())})(?![a-zà-ÿа-я])`, 'iy');
const scaleLetter = /[kmb]\b/iy;
const letterPowers: Record<string, number> = { k: 3, m: 6, b: 9 };
const ordinalEnding = /(?:st|nd|rd|th|er|re|ème|e)\b|\.?[ºª]/iy;
const repeatedInDigits = / ?\((\d[\d,]{0,14})\)/y;
const halfSign = / ?(?:½|1\/2\b)/y;
const rangeJoint = new RegExp(String.raw`^${gap}(?:--?|[–—~]|to|or|and|à)${gap}$`, 'i');

interface Quantity extends Found {
  /** What the start of a range takes over from its end: "1 to 2 million". */
  power: number;
}

function inDigits(text: string, start: number, written: string, language?: string): Quantity {
  const end = start + written.length;
  const values = valuesOfNumeral(written, language);
  const plain: Quantity = { start, end, kind: 'amount', values, power: 0 };

  const ending = matchAt(ordinalEnding, text, end)?.[0];
  if (ending) return { ...plain, end: end + ending.length, ordinal: true };
  const half = /^\d+$/.test(written) && matchAt(halfSign, text, end)?.[0];
  if (half) return { ...plain, end: end + half.length, values: values.map((v) => `${v}.5`) };

  const [scale, word] = matchAt(scaleWord, text, end) ?? matchAt(scaleLetter, text, end) ?? [];
  if (!scale) return plain;
  const power = scales.get(word?.toLowerCase() ?? '') ?? letterPowers[scale.toLowerCase()] ?? 0;
  const scaled = values.map((value) => timesPowerOfTen(value, power));
  const mayBeMetres = !word && !unitBefore(text, start);
  const readings = mayBeMetres ? [...scaled, ...values] : scaled;
  return { ...plain, end: end + scale.length, values: readings, power };
}

function inWords(text: string, start: number, written: string, ordinal: boolean): Quantity {
  const value = /^an?$/i.test(written) ? '1' : String(valueOfWords(written));
  const [bracket = '', digits = ''] = matchAt(repeatedInDigits, text, start + written.length) ?? [];
  const repeated = digits.replaceAll(',', '') === value ? bracket : '';
  const end = start + written.length + repeated.length;
  return { start, end, kind: 'amount', values: [value], ordinal, power: 0 };
}

function setUnit(figure: Found, unit: string): void {
  figure.unit = unit;
  figure.kind = unit === 'percent' ? 'percentage' : isDuration(unit) ? 'duration' : 'amount';
}

const isYear = (text: string, { start, end }: Found) =>
  end - start === 4 && /^(?:1[89]|20)\d\d$/.test(text.slice(start, end));

function readUnit(text: string, figure: Found): void {
  const before = unitBefore(text, figure.start);
  const after = before ? null : unitAfter(text, figure.end);
  const unit = before?.unit ?? after?.unit;
  if (!unit || (isDuration(unit) && isYear(text, figure))) return;
  setUnit(figure, unit);
  figure.withUnit = { start: before?.start ?? figure.start, end: after?.end ?? figure.end };
  if (text[figure.end] === '%') figure.end++;
}

/** The two ends of a range share what only one of them spells out. */
function joinRange(text: string, from: Quantity, to: Quantity): void {
  if (to.start - from.end > 12 || from.ordinal) return;
  const joint = text.slice(from.end, to.start);
  if (!rangeJoint.test(joint)) return;
  const [low = '', high = ''] = [from.values[0], to.values[0]];
  if (isYear(text, from) && !from.unit) {
    const year = low.slice(0, 2) + text.slice(to.start, to.end);
    const isShortYear = year.length === 4 && year > low && !to.unit && !/[a-z]/i.test(joint);
    if (isShortYear) to.values.unshift(year);
    return;
  }
  const scaled = timesPowerOfTen(low, from.power ? 0 : to.power);
  if (Number(scaled) > Number(high)) return;
  if (scaled !== low) from.values.unshift(scaled);
  if (to.unit && !from.unit) setUnit(from, to.unit);
  else if (from.unit && !to.unit && !/and|or/i.test(joint)) setUnit(to, from.unit);
}

/** "8.30" and "8h" may be times of day. */
function addClockReading(text: string, figure: Found): void {
  const written = text.slice(figure.start, figure.withUnit?.end ?? figure.end);
  const [, hour, minute = '00'] = /^([01]?\d|2[0-3])(?:\.([0-5]\d)| ?h)$/.exec(written) ?? [];
  if (hour) figure.values.push(`${hour.padStart(2, '0')}:${minute}`);
}

/** Amounts, durations and percentages, in digits or in English words. */
export const readQuantities: Reader = (text, language) => {
  const found: Quantity[] = [];
  quantity.lastIndex = 0;
  for (let match = quantity.exec(text); match; match = quantity.exec(text)) {
    const [written, digits, ordinal] = match;
    const figure = digits
      ? inDigits(text, match.index, written, language)
      : inWords(text, match.index, written, ordinal !== undefined);
    if (!figure.ordinal) readUnit(text, figure);
    addClockReading(text, figure);
    const previous = found.at(-1);
    if (previous) joinRange(text, previous, figure);
    found.push(figure);
    quantity.lastIndex = figure.withUnit?.end ?? figure.end;
  }
  return found;
};
