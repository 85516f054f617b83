import type { Span } from '#contract/finding';
import { isSmallWord, plainWord, wordPattern } from '../figures/context';
import { matchAt } from '../figures/figure';
import { isCurrencySign } from '../figures/units';
import { bodyWords, isNationality, isOpener, notNames, thingWords } from './name-words';

export interface NameClaim extends Span {
  /** Its words that have a capital. */
  words: string[];
  /** Its capitals may mean nothing, as in a heading, so it is never reported. */
  uncertain: boolean;
}

const capitalised = String.raw`\p{Lu}[\p{L}\p{M}]{0,40}(?:['’-]\p{Lu}[\p{L}\p{M}]{0,40}){0,3}`;
const joint = String.raw`(?: (?:of(?: the)?|de|del|da|van|von|bin|al))? `;
export const capitalRun = new RegExp(
  String.raw`(?<![\p{L}\p{M}\d])${capitalised}(?:${joint}${capitalised}){0,9}(?![\p{L}\d])`,
  'gu',
);

const sentenceStart =
  /(?:^|[\n|:"“‘([—–]|\s[-']|(?<!\b(?:Mrs?|Ms|Dr|Prof|St))[.!?]["”')*_]{0,3}\s|\d\))[^\p{L}\d,;]{0,12}$/u;

/** Headings, labels in bold, and a table's top row. */
const titles =
  /^ {0,3}#.*|^[-*\d. \t]{0,8}(?:\*\*[^*\n]{1,100}(?::\*\*|\*\*(?=:| ?[-–] |[ \t]*$))|\p{Lu}[\p{L}-]{0,30}(?: \p{Lu}[\p{L}-]{0,30}){0,5}:)|^\|.*(?=\n\|? ?:?--)/gmu;

/** What follows a table's cell, a label or a sign-off, which are often written in capitals. */
const labelEnd = / ?(?:[|:(–—!.]|- |[*_]{2}|,? *$)/my;

const isNameWord = (word: string) =>
  word.length > 1 &&
  (word === 'US' || !isSmallWord(word)) &&
  !notNames.has(word.toLowerCase()) &&
  !isNationality(word.toLowerCase()) &&
  !isCurrencySign(word);

/** Capitals may be for emphasis, and two of them may stand for almost anything. */
const provesNothing = (word: string) =>
  word === word.toUpperCase() && (word.length <= 2 || word.length > 5 || isOpener(plainWord(word)));

function opensSentence(text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - 30), index);
  return sentenceStart.test(index > 30 ? `x${before}` : before);
}

function claimOf(text: string, run: RegExpExecArray, inTitle: boolean): NameClaim[] {
  const all = [...run[0].matchAll(wordPattern)].filter(([word]) => /^\p{Lu}/u.test(word));
  const plain = all.map(([word]) => plainWord(word));
  if (thingWords.has(plain.at(-1) ?? '')) return [];

  const [first = ''] = plain;
  const isOrdinary = run[0].startsWith(' of ', first.length)
    ? !bodyWords.has(first)
    : isOpener(first) || (all.length === 1 && !/.\p{Lu}/u.test(run[0]));
  const opens = opensSentence(text, run.index);
  const skipped = opens && isOrdinary ? 1 : 0;
  const kept = all.slice(skipped).filter(([word]) => isNameWord(word));
  const [head, last] = [kept[0], kept.at(-1)];
  if (!head || !last) return [];
  const words = kept.map(([word]) => word);
  const initial = /(?<!\p{L})\p{Lu}-$/u.test(run[0].slice(0, head.index)) ? 2 : 0;
  const [start, end] = [run.index + head.index - initial, run.index + last.index + last[0].length];
  const standsAlone = opens && matchAt(labelEnd, text, run.index + run[0].length) !== null;
  const isLabel = standsAlone && !plain.some((word) => bodyWords.has(word));
  return [{ start, end, words, uncertain: inTitle || isLabel || words.every(provesNothing) }];
}

/** The names of people, places and bodies in an English text, as its capitals show them. */
export function nameClaims(text: string): NameClaim[] {
  const withoutTitles = text.replace(titles, ({ length }) => ' '.repeat(length));
  return [...text.matchAll(capitalRun)].flatMap((run) =>
    claimOf(text, run, withoutTitles[run.index] === ' '),
  );
}
