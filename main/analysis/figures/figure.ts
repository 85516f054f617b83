import type { Span } from '#contract/finding';
import type { FigureKind } from '#contract/support';

/** Its span leaves out a currency or a unit word: "1,200" of "KES 1,200". */
export interface Figure extends Span {
  /** As it is written. */
  text: string;
  kind: FigureKind;
  /**
   * Each way to read it, the likeliest first: `1500.5`, `2027-03-31`, `2027-03`, `--03-31`, `16:30`,
   * `ID2`, `example.org/id`. A phone number is its digits, without leading zeros.
   */
  values: string[];
  /** `percent`, `day`, `working day`, `KES`, `shilling`, `kg` and so on. */
  unit: string | null;
  /** The span with the currency or unit. */
  withUnit: Span;
  /** Written without digits, as "ten" or "noon" is. */
  inWords: boolean;
  ordinal: boolean;
}

/** What a reader finds in folded text. */
export type Found = Pick<Figure, 'start' | 'end' | 'kind' | 'values'> &
  Partial<Pick<Figure, 'unit' | 'withUnit' | 'ordinal'>>;

/** `text` is folded, and what earlier readers took is blanked out. Results are in order. */
export type Reader = (text: string, language: string | undefined) => Found[];

/** Reads each match of a pattern as one figure. A match with no values is passed over. */
export function findAll(
  text: string,
  pattern: RegExp,
  kind: FigureKind,
  valuesOf: (match: RegExpExecArray) => string[],
): Found[] {
  const found: Found[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const values = [...new Set(valuesOf(match))];
    if (values.length > 0) found.push({ start: match.index, end: pattern.lastIndex, kind, values });
  }
  return found;
}

/** Runs a sticky pattern at one place. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Alternatives for a pattern, the longest first. */
export const anyOf = (words: Iterable<string>) =>
  [...words]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
    .join('|');
