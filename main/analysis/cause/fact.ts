import type { Span } from '#contract/finding';
import type { Figure } from '../figures/figure';
import { readFigures } from '../figures/read-figures';
import { couldBeSame } from '../figures/same-figure';
import { unitsConflict } from '../figures/units';
import { measureOf, measuresFit, type Measure } from './measures';
import { sentencesOf, statementAround, type Statement } from './statements';
import { isTelling, termsOf } from './terms';

/** A value to follow: a figure, or else a phrase. */
export interface Fact {
  text: string;
  figure: Figure | null;
  measure: Measure | null;
}

export interface Mention extends Span, Statement {}

/** "Two" is a count within a phrase, as in "two photographs", and no figure of its own. */
const standsAlone = (figure: Figure, text: string) =>
  figure.kind !== 'amount' ||
  figure.unit !== null ||
  (!figure.inWords && Number(figure.values[0]) >= 20) ||
  !/\p{L}/u.test(text.slice(figure.end));

export function readFact(text: string): Fact {
  const figures = readFigures(text).filter((each) => !each.ordinal && standsAlone(each, text));
  // In "350 from 2027" and "350, not 300", the first is the fact.
  const figure = figures.find(({ text }) => !/^20\d\d$/.test(text)) ?? figures[0] ?? null;
  return {
    text,
    figure,
    measure: figure && measureOf(figure, text.slice(0, figure.start), text.slice(figure.end)),
  };
}

/** The figures of a text that measure what the fact does, and so could be given in its place. */
export function figuresLike({ figure, measure }: Fact, text: string, language?: string): Figure[] {
  return readFigures(text, language).filter((found) => {
    const lead =
      text
        .slice(Math.max(0, found.start - 60), found.start)
        .split(/ · |\n/)
        .at(-1) ?? '';
    const own = measureOf(found, lead, text.slice(found.end, found.end + 30));
    const isMereWord = found.inWords && own === null && measure !== null;
    if (figure && couldBeSame(figure, found) && measuresFit(measure, own)) return !isMereWord;
    if (found.ordinal || (found.inWords && own === null)) return false;
    if (measure === null) return own === 'money' || (found.kind === 'amount' && own !== 'label');
    const isBare = own === null && (measure === 'money' || measure === 'size');
    return own === measure || isBare;
  });
}

function figureMentions(fact: Fact, figure: Figure, text: string, language?: string): Mention[] {
  const alike = figuresLike(fact, text, language);
  const isFact = (found: Figure) =>
    couldBeSame(figure, found) && !(found.kind === 'amount' && unitsConflict(figure, found));
  const rivals = alike.filter((found) => !isFact(found));
  return alike
    .filter(isFact)
    .slice(0, 20)
    .map(({ start, end }) => ({ start, end, ...statementAround(text, { start, end }, rivals) }));
}

/** Its words in one sentence, in any order and form. A long phrase may lack a few. */
function phraseMentions(phrase: string, text: string): Mention[] {
  const all = [...new Set(termsOf(phrase))];
  const essential = all.filter((term) => isTelling(term) || /^\d+$|^not$/.test(term));
  const wanted = essential.length > 0 && (all.length > 2 || all.includes('free')) ? essential : all;
  if (wanted.length === 0) return [];
  return sentencesOf(text).flatMap((sentence) => {
    const written = text.slice(sentence.start, sentence.end);
    const terms = termsOf(written);
    const lacking = wanted.filter((term) => !terms.includes(term));
    if (lacking.length > wanted.length / 5 || lacking.some((term) => !isTelling(term))) return [];
    const first = terms.findIndex((term) => wanted.includes(term));
    if (!wanted.includes('not') && terms.slice(Math.max(0, first - 2), first).includes('not'))
      return [];
    const at = written.toLowerCase().indexOf(phrase.toLowerCase());
    const span =
      at < 0 ? sentence : { start: sentence.start + at, end: sentence.start + at + phrase.length };
    return { ...span, ...statementAround(text, span) };
  });
}

/** Each place where the text gives the fact, in any spelling. */
export const mentionsOf = (fact: Fact, text: string, language?: string): Mention[] =>
  fact.figure ? figureMentions(fact, fact.figure, text, language) : phraseMentions(fact.text, text);
