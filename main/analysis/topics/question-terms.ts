import { memoize } from 'es-toolkit';
import { stemmer } from 'stemmer';
import { isCommonWord, votesOf } from '../language/common-words';
import { fillerWords } from './filler-words';

/** The subject of a long story is near its start, and a pasted page must not outweigh the rest. */
const mostCharacters = 400;

const unspaced =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

function wordsOf(text: string): string[] {
  const spaced = text.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return spaced.flatMap((word) =>
    unspaced.test(word) ? Array.from(segmenter.segment(word), ({ segment }) => segment) : word,
  );
}

/** Accents and Arabic vowel signs are optional in typing. The marks of other scripts are not. */
const unaccented = (word: string) =>
  word.normalize('NFD').replace(/[\u0300-\u036F]|[\u064B-\u065F]|\u0640/g, '');

const fillers = new Set(fillerWords.map(unaccented));

function stemOf(word: string): string {
  if (/\p{sc=Arabic}/u.test(word)) {
    return word
      .replace(/^(?:[وبف]?ال|لل)(?=...)/, '')
      .replace(/(?<=...)(?:ات|ون|ين|تي|[ةهي])$/, '');
  }
  if (/\p{sc=Cyrillic}/u.test(word)) return word.replace(/(?<=...)[аеиоуыэюяь]+[мхв]?и?$/, '');
  // British and American spellings: licence and license, authorise and authorize.
  return stemmer(
    word.replace(/(?<=..en)s(?=e[sd]?$|ing$)/, 'c').replace(/(?<=...i)s(?=e[sd]?$|ation)/, 'z'),
  );
}

/** "Son" and "van" are small words in some languages, but subjects in English. */
function seemsEnglish(words: string[]): boolean {
  const votes = votesOf(words);
  return Math.max(0, ...votes.values()) <= (votes.get('EN') ?? 0);
}

/** Gives a function from a question to its telling words, by their stems. */
export function termReader(): (question: string) => Map<string, string> {
  const termOf = memoize((word: string) => {
    const plain = unaccented(word);
    const isBare = /^(?:\p{N}+|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Hiragana}])$/u.test(plain);
    return isBare || fillers.has(plain) ? null : stemOf(plain);
  });
  return (question) => {
    const text = question.slice(0, mostCharacters).normalize('NFC').toLowerCase();
    const words = wordsOf(text.replace(/n['’]t\b/g, 'nt'));
    const telling = seemsEnglish(words) ? words : words.filter((word) => !isCommonWord(word));
    const terms = new Map<string, string>();
    for (const word of telling) {
      const term = termOf(word);
      if (term) terms.set(term, word);
    }
    return terms;
  };
}
