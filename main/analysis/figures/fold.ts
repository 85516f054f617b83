import { sortedIndex } from 'es-toolkit/compat';
import { asciiDigit } from '../ascii-digit';

const variantsOf = {
  '\u00a0': '\u2007\u2009\u202f',
  '-': '\u2010\u2011\u2012\u2212',
  "'": '’ʼ',
  '%': '٪％',
  ':': '：',
  '.': '．',
};
const plainOf = new Map(
  Object.entries(variantsOf).flatMap(([plain, variants]) =>
    Array.from(variants, (variant) => [variant, plain] as const),
  ),
);
const foldable = new RegExp(`[^\\P{Nd}0-9]|[${[...plainOf.keys()].join('')}]`, 'gu');

/** The text with ASCII digits and one spelling of each sign, and the way back to its offsets. */
export function fold(text: string): { folded: string; originalOffset: (offset: number) => number } {
  const shortenedAt: number[] = [];
  const folded = text.replace(foldable, (character, offset: number) => {
    if (character.length === 2) shortenedAt.push(offset - shortenedAt.length);
    return plainOf.get(character) ?? asciiDigit(character);
  });
  return {
    folded,
    originalOffset: (offset) => offset + (shortenedAt.length && sortedIndex(shortenedAt, offset)),
  };
}
