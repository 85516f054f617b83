import { memoize, minBy, uniq } from 'es-toolkit';
import { plainWord, wordPattern } from '../figures/context';
import { capitalRun, type NameClaim } from './name-claims';
import { generalWords } from './name-words';
import { Occurrences, type Match, type Occurrence } from './occurrences';

/** The same for a word's singular and plural, and for its British and American spellings. */
const spell = (word: string) =>
  plainWord(word)
    .replace(/(?<=...)s$/, '')
    .replace(/(?<=t)re$/, 'er')
    .replace(/(?<=..)our$/, 'or')
    .replace(/isation$/, 'ization');

/** The same for a place and its adjective: Kenya and Kenyan, west and Western. */
const rootOf = (spelling: string) =>
  spelling.replace(/(?<=....)(?:ian|ean|an|ese|ish|ern|ic|ia|[aeioy])$/, '');

const initialsOf = (words: readonly string[]) =>
  words.map((word) => plainWord(word).charAt(0)).join('');

const isAbbreviation = (word: string) => /^\p{Lu}{2,8}$/u.test(word);
const dotted = /\b(?:[a-z]\.){2,6}/gi;

/** Room for a middle name, or for "of the". */
const slack = 20;

/** Reads texts one by one, and keeps only the words that bear on an answer's names. */
export class NameSearch {
  readonly #found = new Occurrences<Occurrence>();
  readonly #wanted: Set<string>;
  readonly #hasAbbreviations: boolean;

  readonly #spell = memoize(spell);
  readonly #wantedKeysOf = memoize((word: string) => {
    const spelling = spell(word);
    const keys = [spelling, `root ${rootOf(spelling)}`];
    if (isAbbreviation(word)) keys.push(`short ${plainWord(word)}`);
    return keys.filter((key) => this.#wanted.has(key));
  });

  constructor(claims: readonly NameClaim[]) {
    this.#hasAbbreviations = claims.some(({ words }) => words.some(isAbbreviation));
    this.#wanted = new Set(
      claims.flatMap(({ words }) => [
        `short ${initialsOf(words)}`,
        ...words.flatMap((word) => [spell(word), ...likeKeysOf(word)]),
      ]),
    );
  }

  read(passageText: string, passage: number): void {
    if (this.#wanted.size === 0) return;
    const add = (key: string, { index: start, 0: { length } }: RegExpExecArray) => {
      if (!this.#wanted.has(key)) return;
      const sort = /\p{Lu}/u.test(passageText.charAt(start)) ? 'capital' : 'small';
      this.#found.add(key, sort, { passage, passageText, start, end: start + length });
    };
    for (const word of passageText.matchAll(wordPattern)) {
      for (const key of this.#wantedKeysOf(word[0])) add(key, word);
    }
    for (const letters of passageText.matchAll(dotted)) {
      const word = letters[0].replaceAll('.', '').toUpperCase();
      for (const key of this.#wantedKeysOf(word)) add(key, letters);
    }
    if (!this.#hasAbbreviations) return;
    for (const run of passageText.matchAll(capitalRun)) {
      const words = run[0].replace(/^The /, '').match(/\p{Lu}\p{L}*/gu) ?? [];
      add(`long ${initialsOf(words)}`, run);
    }
  }

  match({ words }: NameClaim): Match {
    const spellings = uniq(words.map(spell));
    const rarest = minBy(
      spellings.map((spelling) => this.#found.under(spelling)),
      ({ length }) => length,
    );
    const places = (rarest ?? []).flatMap((place) => wholeNameAt(place, spellings, this.#spell));
    if (places.length > 0) return places;
    const isLike = (word: string) =>
      generalWords.has(plainWord(word)) || this.#found.under(...likeKeysOf(word)).length > 0;
    const isShortened = words.length > 1 && this.#found.under(`short ${initialsOf(words)}`).length;
    return isShortened || words.every(isLike) ? 'doubtful' : null;
  }
}

const likeKeysOf = (word: string) => [
  `root ${rootOf(spell(word))}`,
  ...(isAbbreviation(word) ? [`long ${plainWord(word)}`] : []),
];

/** Widens one word of a name to all of them, if the rest stand beside it. */
function wholeNameAt(
  place: Occurrence,
  spellings: readonly string[],
  spellingOf: typeof spell,
): Occurrence[] {
  if (spellings.length === 1) return [place];
  const reach = spellings.join(' ').length + slack;
  const from = Math.max(0, place.start - reach);
  const near = [...place.passageText.slice(from, place.end + reach).matchAll(wordPattern)].map(
    ({ 0: word, index }) => ({
      spelling: spellingOf(word),
      start: from + index,
      end: from + index + word.length,
    }),
  );
  let { start, end } = place;
  for (const spelling of spellings) {
    const same = near.filter((word) => word.spelling === spelling);
    const nearest = minBy(same, (word) => Math.abs(word.start - place.start));
    if (!nearest) return [];
    [start, end] = [Math.min(start, nearest.start), Math.max(end, nearest.end)];
  }
  const crossesSentences = /\p{Ll}{3}[.!?]\s/u.test(place.passageText.slice(start, end));
  return end - start <= reach && !crossesSentences ? [{ ...place, start, end }] : [];
}
