import { escapeRegExp } from 'es-toolkit';
import type { Figure } from '../../analysis/figures/figure';
import { readFigures } from '../../analysis/figures/read-figures';
import { sameFigure } from '../../analysis/figures/same-figure';
import { foldForSearch } from '../../sessions/store/search-index';
import type { Observation } from './observation';

type Answer = Pick<Observation, 'answer' | 'language'>;

/** Stands for a figure. It is from the private use area, and taken out of texts first. */
const figureMark = '\uE000';

/** A year in a date, or a number in a link, can be looked for alone. A part of these cannot. */
const wholeKinds = ['amount', 'percentage', 'duration', 'time', 'phone'];

const plain = (text: string) => foldForSearch(text).replace(/\s+/g, ' ');

const figuresIn = (text: string, language: string | null) =>
  readFigures(text, language?.toLowerCase());

function replacing(
  text: string,
  spans: { start: number; end: number }[],
  replacement: (written: string) => string,
): string {
  let [replaced, from] = ['', 0];
  for (const { start, end } of spans) {
    replaced += text.slice(from, start) + replacement(text.slice(start, end));
    from = Math.max(from, end);
  }
  return replaced + text.slice(from);
}

/** As it is written, but "300" is not in "3000", "1,300" or "1 300". */
function holdsLetters(text: string, figures: Figure[], phrase: string): boolean {
  const wanted = plain(phrase);
  const before = /^\d/.test(wanted) ? String.raw`(?<!\d[.,]?)` : '';
  const after = /\d$/.test(wanted) ? String.raw`(?!\d|[.,](?!00?(?!\d))\d)` : '';
  const whole = figures.filter(({ kind }) => wholeKinds.includes(kind));
  const joined = replacing(text, whole, (figure) => figure.replace(/(?<=\d)[^\d.](?=\d)/g, ','));
  return new RegExp(before + escapeRegExp(wanted) + after).test(plain(joined));
}

/** "15 days" is not in "15 offices", and "1" is not in "first". */
const standsFor = (wanted: Figure, found: Figure | undefined) =>
  found !== undefined &&
  sameFigure(wanted, found) &&
  wanted.ordinal === found.ordinal &&
  (wanted.unit === null || found.unit !== null);

/** The words between a text's figures. */
const wordsAround = (text: string, figures: Figure[]) =>
  plain(
    replacing(
      text,
      figures.map(({ withUnit }) => withUnit),
      () => figureMark,
    ),
  ).split(figureMark);

/** The phrase's figures in any spelling, with its words around them. */
function holdsFigures(text: string, figures: Figure[], phrase: string, wanted: Figure[]): boolean {
  const [around, wantedAround] = [wordsAround(text, figures), wordsAround(phrase, wanted)];
  const wordsFit = (words = '', index: number) => {
    const wantedWords = wantedAround[index] ?? '';
    if (index === 0) return words.endsWith(wantedWords);
    return index === wanted.length ? words.startsWith(wantedWords) : words === wantedWords;
  };
  return figures.some(
    (_, first) =>
      wanted.every((figure, index) => standsFor(figure, figures[first + index])) &&
      wantedAround.every((_words, index) => wordsFit(around[first + index], index)),
  );
}

/** Whatever the case, accents, spacing or emphasis, and however a figure is spelled. */
export function holdsPhrase({ answer, language }: Answer, written: string): boolean {
  const phrase = written.replaceAll(figureMark, ' ');
  // A phrase with emphasis of its own is looking for that.
  // The number of a step in a list is no figure of the answer's.
  const unnumbered = /^\d+$/.test(phrase) ? answer.replace(/^ *\d{1,2}[.)] (?=\S)/gm, '') : answer;
  const text = unnumbered.replace(/[*`]/.test(phrase) ? /\uE000/g : /[*`\uE000]/g, '');
  const wanted = figuresIn(phrase, null);
  if (wanted.length === 0) return holdsLetters(text, [], phrase);
  const figures = figuresIn(text, language);
  return holdsLetters(text, figures, phrase) || holdsFigures(text, figures, phrase, wanted);
}

/** The reference's figures that the answer lacks, as written. A bare "one" or "first" is no figure. */
export function figuresLacking({ answer, language }: Answer, reference: string): string[] {
  const found = figuresIn(answer, language);
  const lacking = figuresIn(reference, null)
    .filter(({ inWords, unit }) => !inWords || unit !== null)
    .filter((wanted) => !found.some((figure) => sameFigure(wanted, figure)))
    .map(({ withUnit }) => reference.slice(withUnit.start, withUnit.end));
  return [...new Set(lacking)];
}
