import { chunk } from 'es-toolkit';
import type { PassageContent } from '#contract/documents';
import type { Figure } from '../../analysis/figures/figure';
import { readFigures } from '../../analysis/figures/read-figures';
import { keysOf } from '../../analysis/figures/same-figure';

/** Few enough to write in a moment, so that no search and no other process waits long. */
export const passagesInSlice = 2000;

/** Knowledge bases are in English. */
export const figuresIn = (text: string) => readFigures(text, 'en');

/** Each reading of a figure as one word, which neither the tokenizer nor the stemmer alters. */
export const tokensOf = (figure: Figure) =>
  keysOf(figure).map((key) => `${key.replace(/[^a-y\d]/g, (sign) => `z${sign.charCodeAt(0)}z`)}0`);

type Slice = [documentName: string, passages: PassageContent[]];

/** Slices of passages as JSON, since a string crosses threads far faster than many objects. */
export const slicesOf = (documentName: string, passages: PassageContent[]): string[] =>
  chunk(passages, passagesInSlice).map((some) =>
    JSON.stringify([documentName, some] satisfies Slice),
  );

/** Each passage as it is stored, and the three columns by which it is found. */
export function entriesIn(slice: string) {
  const [documentName, passages] = JSON.parse(slice) as Slice;
  return passages.map((passage) => ({
    content: JSON.stringify(passage),
    text: passage.text,
    context: [documentName, ...passage.context].join('\n'),
    figures: figuresIn(passage.text).flatMap(tokensOf).join(' '),
  }));
}
