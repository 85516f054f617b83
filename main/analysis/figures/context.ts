import { memoize } from 'es-toolkit';
import { stemmer } from 'stemmer';
import type { Span } from '#contract/finding';
import { smallWords } from '../language/small-words';
import { sentenceEnd } from '../sentence-marks';
import { matchAt, type Figure } from './figure';

const wordsToPass = new Set([...smallWords, 'no', 'not', 'without']);

export const isSmallWord = (word: string) => wordsToPass.has(word.toLowerCase());

export const wordPattern = /\p{L}[\p{L}\p{M}]{0,59}/gu;

/** Lower case, without accents. */
export const plainWord = (word: string) =>
  word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Gives a function that remembers its answers, for the length of one job. */
export const wordStemmer = () => memoize((word: string) => stemmer(plainWord(word)));
export type Stem = (word: string) => string;

/** The stems of the words that carry meaning. */
export const stemsOf = (text: string, stem: Stem): Set<string> =>
  new Set((text.match(wordPattern) ?? []).filter((word) => !isSmallWord(word)).map(stem));

const reach = 300;
const sentenceOrLineEnd = new RegExp(`${sentenceEnd.source}|\n`, 'gu');

/** The sentence, or table row, that holds a span. A very long one is cut. */
export function sentenceAround(text: string, { start, end }: Span): Span {
  const from = Math.max(0, start - reach);
  const before = [...text.slice(from, start + 1).matchAll(sentenceOrLineEnd)].findLast(
    ({ index }) => from + index < start,
  );
  const after = text.slice(end, end + reach).search(sentenceOrLineEnd);
  return {
    start: before ? from + before.index + 1 : from,
    end: after < 0 ? Math.min(text.length, end + reach) : end + after,
  };
}

const previousWord = /(?<=(\p{L}{1,20})[-.\s*_]{0,3})/uy;
const pluralNext =
  /[*_]{0,2} (?:([a-z-]{2,20}) )??([a-z]{2,20}[^\Wsui]s|people|children|men|women)\b/y;

export const wordBefore = (text: string, { withUnit }: Figure) =>
  matchAt(previousWord, text, withUnit.start)?.[1]?.toLowerCase() ?? '';

/** What a bare number counts in an English text: "photographs" in "two recent photographs". */
export function countedBy(text: string, figure: Figure): string | null {
  if (figure.kind !== 'amount' || figure.unit || figure.ordinal) return null;
  const [, adjective = '', noun] = matchAt(pluralNext, text, figure.end) ?? [];
  const isYear = /^(?:19|20)\d\d$/.test(figure.text);
  const isLabel = isYear || /^(?:of|is|aged?|under|over)$/.test(wordBefore(text, figure));
  return noun && !isLabel && !isSmallWord(noun) && !isSmallWord(adjective) ? noun : null;
}
