import { chunk } from 'es-toolkit';
import type { PassageContent } from '#contract/documents';
import type { Figure } from '../../analysis/figures/figure';
import { readFigures } from '../../analysis/figures/read-figures';
import { keysOf } from '../../analysis/figures/same-figure';

/** A passage as it is stored, and the three columns by which it is found. */
export type Entry = [content: string, text: string, context: string, figures: string];

/** Few enough to write in a moment, so that no search and no other process waits long. */
export const passagesInSlice = 2000;

/** Knowledge bases are in English. */
export const figuresIn = (text: string) => readFigures(text, 'en');

/** Each reading of a figure as one word, which neither the tokenizer nor the stemmer alters. */
export const tokensOf = (figure: Figure) =>
  keysOf(figure).map((key) => `${key.replace(/[^a-y\d]/g, (sign) => `z${sign.charCodeAt(0)}z`)}0`);

/** Slices of entries as JSON, since a string crosses threads far faster than many objects. */
export function slicesOf(documentName: string, passages: PassageContent[]): string[] {
  return chunk(passages, passagesInSlice).map((slice) =>
    JSON.stringify(
      slice.map((passage): Entry => [
        JSON.stringify(passage),
        passage.text,
        [documentName, ...passage.context].join('\n'),
        figuresIn(passage.text).flatMap(tokensOf).join(' '),
      ]),
    ),
  );
}
