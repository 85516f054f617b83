import { countedBy, wordBefore } from '../figures/context';
import { matchAt, type Figure } from '../figures/figure';
import { readFigures } from '../figures/read-figures';

/** A figure of an answer, with what the words beside it say of it. */
export interface FigureClaim {
  figure: Figure;
  counted: string | null;
  /** It has no unit, but the words before it make it money: "the fee is 15". */
  isPrice: boolean;
  /** The figure read as a code, with the word before it: "ID 2". */
  asCode: string | null;
  /** "About 200", or "1.2 million". */
  rounded: boolean;
  /** A small count in words. An answer may well have counted for itself, as in "two ways". */
  casual: boolean;
}

const hedges = /^(?:about|around|approximately|roughly|nearly|almost|over|under|than|some)$/;

export function codeWithWordBefore(text: string, figure: Figure): string | null {
  const word = figure.kind === 'amount' && !figure.unit && wordBefore(text, figure);
  return word ? word.toUpperCase() + figure.text : null;
}

/** "4-1" and "24/7" are no amounts: a range would rise. */
function isFallingPair(text: string, first: Figure | undefined, second: Figure | undefined) {
  if (!first || !second || !/^[-–/]$/.test(text.slice(first.end, second.start))) return false;
  const areBare = [first, second].every(({ kind, unit }) => kind === 'amount' && !unit);
  const [from, to] = [Number(first.values[0]), Number(second.values[0])];
  return areBare && from >= to && from < 100;
}

const priceBefore = /(?<=\b(?:fees?|costs?|pays?|price|fine)(?: is| are| of)?[ :*]{1,5})/iy;
const partsOfAnswer = /^(?:steps|options|ways|methods|things|tips)$/;
const pointsBack = /^(?:the|these|those|first|last|next|other|which|no|any)$/;

/** The figures of an English answer, or those that a translation has in digits. */
export function figureClaims(
  answer: string,
  translated: boolean,
  language: string | undefined,
): FigureClaim[] {
  return readFigures(answer, translated ? language : 'en').flatMap((figure, index, all) => {
    if (figure.inWords && (translated || figure.ordinal)) return [];
    const startsName =
      figure.inWords && /^[A-Z]\w+ [A-Z][a-z]/.test(answer.slice(figure.start, figure.end + 3));
    if (startsName) return [];
    const [previous, next] = [all[index - 1], all[index + 1]];
    if (isFallingPair(answer, previous, figure) || isFallingPair(answer, figure, next)) return [];
    const { kind, unit, values, text, inWords } = figure;
    const before = wordBefore(answer, figure);
    const casual = inWords && kind === 'amount' && !unit && Number(values[0]) <= 10;
    if (casual && pointsBack.test(before)) return [];
    const counted = translated ? null : countedBy(answer, figure);
    if (counted && partsOfAnswer.test(counted)) return [];
    const isRound = hedges.test(before) || /\d.?\d ?[mb]/i.test(text);
    return {
      figure,
      counted,
      isPrice: kind === 'amount' && !unit && matchAt(priceBefore, answer, figure.start) !== null,
      asCode: codeWithWordBefore(answer, figure),
      rounded: isRound && (kind === 'amount' || kind === 'percentage'),
      casual,
    };
  });
}
