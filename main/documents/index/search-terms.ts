import { stemmer } from 'stemmer';
import type { PassageHit } from '#contract/documents';
import type { Figure } from '../../analysis/figures/figure';
import { couldBeSame } from '../../analysis/figures/same-figure';
import { figuresIn, tokensOf } from './entries';

/** What a passage is searched for. A phrase is one or more words in that order, in any form. */
export interface Terms {
  phrases: string[][];
  figures: Figure[];
}

const mostTerms = 40;
const wordPattern = /[\p{L}\p{M}\p{N}]+/gu;
/** Few, since a person who types “under”, “before” or “May” into a search means it. */
const stopWords = new Set(
  'a an and are as at be by can do does for from how i in is it me much my of on or s that the this to was what when where which who will with you your'.split(
    ' ',
  ),
);

export const wordsOf = (text: string): string[] => text.toLowerCase().match(wordPattern) ?? [];

const stemOf = (word: string) => stemmer(word.normalize('NFD').replace(/\p{M}/gu, ''));

/** Words in quotation marks are one phrase. A figure's unit is part of the figure. */
export function termsOf(query: string): Terms {
  const quotation = /["“]([^"”]*)["”]/g;
  const quoted = Array.from(query.matchAll(quotation), ([, inner = '']) => wordsOf(inner));
  const loose = query.replace(quotation, ' ');
  const figures = figuresIn(loose).filter(({ inWords, unit }) => !inWords || unit);
  const isInFigure = (index: number) =>
    figures.some(({ withUnit }) => index >= withUnit.start && index < withUnit.end);
  const words = Array.from(loose.matchAll(wordPattern))
    .filter(({ index }) => !isInFigure(index))
    .map(([word]) => word.toLowerCase());
  const telling = words.filter((word) => !stopWords.has(word));
  const kept = telling.length + figures.length + quoted.length > 0 ? telling : words;
  const phrases = [...quoted, ...Array.from(new Set(kept), (word) => [word])];
  return {
    phrases: phrases.filter((phrase) => phrase.length > 0).slice(0, mostTerms),
    figures: figures.slice(0, mostTerms),
  };
}

/** A bare 14 may be days, under a column's heading, but "two photographs" is not two weeks. */
export const standsFor = (found: Figure, sought: Figure) =>
  couldBeSame(sought, found) && !(found.inWords && !found.unit && sought.unit);

export const phraseQuery = (words: string[]) => `"${words.join(' ')}"`;

export const figureQuery = (figure: Figure) =>
  `figures: (${tokensOf(figure)
    .map((token) => `"${token}"`)
    .join(' OR ')})`;

/** Where the text holds the terms, in order and without overlap. */
export function marksIn(text: string, { phrases, figures }: Terms): PassageHit['marks'] {
  const words = Array.from(text.matchAll(wordPattern), ({ 0: word, index }) => ({
    stem: stemOf(word.toLowerCase()),
    start: index,
    end: index + word.length,
  }));
  const ofPhrases = phrases.flatMap((phrase) => {
    const stems = phrase.map(stemOf);
    return words.flatMap(({ start }, first) =>
      stems.every((stem, offset) => words[first + offset]?.stem === stem)
        ? { start, end: words[first + stems.length - 1]?.end ?? start }
        : [],
    );
  });
  const ofFigures = (figures.length > 0 ? figuresIn(text) : [])
    .filter((found) => figures.some((figure) => standsFor(found, figure)))
    .map(({ start, end }) => ({ start, end }));
  let reached = 0;
  return [...ofPhrases, ...ofFigures]
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start, end }) => start >= reached && (reached = end));
}
