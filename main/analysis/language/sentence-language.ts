import { amountOf, hasOtherScript, mainScript, type Script } from '../text/scripts';
import { isCommonWord, isListed, votesOf } from './common-words';
import { scoresOf } from './trigrams';

/** A language that is plainly not the one expected, but that the console has no name for. */
export const unnamed = 'other';

const languageOfScript: Partial<Record<Script, string>> = {
  Cyrillic: 'RU',
  Arabic: 'AR',
  Han: 'ZH',
  Thai: 'TH',
  Bengali: 'BN',
};

/** Letters of the neighbours that share a script with Russian or Arabic, and of Japanese. */
const neighboursLetters = /[іїєґўђјљњћџәғқңөұүیکگےٹڈڑں\p{sc=Hiragana}\p{sc=Katakana}]/gu;

/** Less than this in a script of its own is a name or a greeting. */
const fewestLetters = 18;
const fewestWords = 4;
/** A clause in Latin letters inside a sentence in another script must be longer, to be no term. */
const fewestWordsInClause = 6;

function byScript(text: string, script: Script, expected: string): string | null {
  const amount = amountOf(text, script);
  const foreignLetters = text.match(neighboursLetters)?.length ?? 0;
  const isNeighbour = foreignLetters >= 3 && foreignLetters * 30 > amount;
  const language = (!isNeighbour && languageOfScript[script]) || unnamed;
  return language === expected || amount >= fewestLetters ? language : null;
}

/** Lower-case words, and the first: the others are mostly names and titles. */
function plainWords(text: string): string[] {
  const words =
    text
      .replaceAll('’', "'")
      .match(/\b(?:[ldnscj]|qu)'(?=\p{L})|[\p{sc=Latin}\d_]+(?:['.-][\p{sc=Latin}\d]+)*/giu) ?? [];
  return words
    .filter((word) => !/^\d/.test(word))
    .filter(
      (word, index) => word === 'I' || !/[\p{Lu}\d_.]/u.test(index === 0 ? word.slice(1) : word),
    )
    .map((word) => word.toLowerCase());
}

function byWords(text: string, expected: string, fewest: number): string | null {
  const words = plainWords(text);
  const votes = votesOf(words);
  const own = votes.get(expected) ?? 0;
  const most = Math.max(0, ...votes.values());
  if (own > 0 && own === most) return expected;
  if (words.length < fewest || words.slice(1).every(isCommonWord)) return null;
  if (most === 0 && words.length < 8) return null;

  const scores = scoresOf(text);
  const [best = '', top = 0] = [...scores][0] ?? [];
  if (best === expected) return expected;
  const leadOf = (language: string) => (scores.get(language) ?? 0) - (scores.get(expected) ?? 0);
  const candidates = [...scores.keys()].filter((language) => votes.get(language) === most);
  const [candidate] = candidates;
  if (candidate) {
    const margin = most - own;
    const behind = top - (scores.get(candidate) ?? 0);
    // The fewer small words speak for a language, the more its letters must.
    if (margin >= 2 && own === 0 && candidate === 'EN' && leadOf(candidate) > 0) return candidate;
    if (margin >= 3 && behind < 0.25 && leadOf(candidate) > -0.05) return candidate;
    if (margin === 2 && behind < 0.1 && leadOf(candidate) > 0.03) return candidate;
    if (
      own === 0 &&
      candidate === 'EN' &&
      behind === 0 &&
      leadOf(candidate) > 0.15 &&
      words.length >= 5
    )
      return candidate;
  }
  const isClearlyOther =
    own === 0 && words.length >= 8 && scores.has(expected) && leadOf(best) > 0.25;
  return isClearlyOther && !isListed(best) ? unnamed : null;
}

/** The language of one sentence; null where it is too short or unclear. Doubt favours `expected`. */
export function sentenceLanguage(
  text: string,
  expected: string,
  isWholeAnswer: boolean,
): string | null {
  if (!hasOtherScript(text)) return byWords(text, expected, isWholeAnswer ? 3 : fewestWords);
  const script = mainScript(text);
  const clause = byWords(text, expected, fewestWordsInClause);
  if (clause && (clause !== expected || script === 'Latin')) return clause;
  if (script !== 'Latin') return clause ?? byScript(text, script, expected);
  return null;
}
