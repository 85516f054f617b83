import type { Figure } from './figure';
import { fold } from './fold';
import { unitsConflict } from './units';

const conversions: Record<string, [factor: number, base: string] | undefined> = {
  minute: [1, 'minutes'],
  hour: [60, 'minutes'],
  day: [1440, 'minutes'],
  'calendar day': [1440, 'minutes'],
  week: [10_080, 'minutes'],
  month: [1, 'months'],
  year: [12, 'months'],
};

/** One spelling for two weeks and 14 days. Months are not turned into days. */
function lengthOf({ unit, values }: Figure): string | null {
  const conversion = unit && conversions[unit];
  return conversion ? `${Number(values[0]) * conversion[0]} ${conversion[1]}` : null;
}

/** Two figures that could be the same have one of these in common, so they can key an index. */
export function keysOf(figure: Figure): string[] {
  const length = lengthOf(figure);
  return length ? [...figure.values, length] : figure.values;
}

const sameLength = (a: Figure, b: Figure) => lengthOf(a) !== null && lengthOf(a) === lengthOf(b);

const sameLikeliest = (a: Figure, b: Figure) => a.values[0] === b.values[0];

/** Whether some reading of one is a reading of the other, with no conflict of units. */
export function couldBeSame(a: Figure, b: Figure): boolean {
  if (sameLength(a, b)) return true;
  if (unitsConflict(a, b)) return false;
  if (a.kind === 'code' && b.kind === 'code') return sameLikeliest(a, b);
  // Two countries' numbers can be alike without their country codes.
  if (a.kind === 'phone' && a.values.length > 1 && b.values.length > 1) return sameLikeliest(a, b);
  return a.values.some((value) => b.values.includes(value));
}

/**
 * Whether two figures are the same to someone who reads both by one convention: 03/04/2026 is not
 * 04/03/2026, and 2.125 is not 2125.
 */
export function sameFigure(a: Figure, b: Figure): boolean {
  if (!couldBeSame(a, b)) return false;
  if (a.kind !== b.kind || a.kind === 'time' || a.kind === 'phone') return true;
  const oneIsPlainDate = a.kind === 'date' && Math.min(a.values.length, b.values.length) === 1;
  return oneIsPlainDate || sameLikeliest(a, b) || sameLength(a, b);
}

/** Its runs of digits, in ASCII and without leading zeros: 31 and 2027 of "31 March 2027". */
export const digitRunsOf = ({ text }: Figure): string[] =>
  fold(text).folded.match(/[1-9]\d*|0(?!\d)/g) ?? [];
