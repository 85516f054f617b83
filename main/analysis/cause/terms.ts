import { stemmer } from 'stemmer';
import { currencyWords } from '../figures/units';
import { smallWords } from '../language/small-words';
import * as vocabulary from './vocabulary';

/** British and American spellings are alike, and so are the doer and the deed: "voter" and "vote". */
function stemOf(word: string): string {
  const plain = word
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/(?<=.{3})is(?=(?:e[sdr]?|ers|ing|ations?)$)/, 'iz')
    .replace(/(?<=.{3})our(?=s?$)/, 'or')
    .replace(/(?<=..)tre(?=s?$)/, 'ter');
  const stem = stemmer(plain);
  return /.{3}er$/.test(stem) ? stemmer(stem.replace(/er$/, 'ing')) : stem;
}

const groups = Object.entries(vocabulary.synonyms).map(([key, others]) => [key, ...others]);
const sharedTerms = new Map(
  groups.flatMap((group) => group.map((word) => [stemOf(word), stemOf(group[0] ?? '')] as const)),
);

const numberWords = 'zero one two three four five six seven eight nine ten'.split(' ');

function termOf(word: string): string {
  if (vocabulary.negations.has(word)) return 'not';
  if (numberWords.includes(word)) return String(numberWords.indexOf(word));
  const stem = stemOf(word);
  return sharedTerms.get(stem) ?? stem;
}

const termSet = (words: string[]) => new Set(words.map(termOf));
export const actions = termSet(vocabulary.actions);
export const specialCases = termSet(vocabulary.specialCases);
export const kindTerms = termSet(vocabulary.kindWords);
const general = termSet([...vocabulary.generalWords, ...currencyWords, 'cts', 'not']);

const spelledOut = (text: string) =>
  vocabulary.shortForms.reduce((soFar, [short, long]) => soFar.replace(short, long), text);

const tokensOf = (text: string) =>
  spelledOut(text)
    .toLowerCase()
    .replace(/n['’]t\b/g, ' not')
    .replace(/['’]s\b/g, '')
    .match(/[\p{L}\p{M}]+|\p{N}+|[.,;:·()?!\n]/gu) ?? [];

/** "One" is more often a pronoun than a number. */
const isWord = (token: string) =>
  /[\p{L}\p{N}]/u.test(token) && !smallWords.has(token) && token !== 'one';

/** One spelling for a word's forms and synonyms: "renewing my ID" and "identity card renewal" are alike. */
export const termsOf = (text: string): string[] => tokensOf(text).filter(isWord).map(termOf);

export const isTelling = (term: string) =>
  !general.has(term) && !/\d/.test(term) && term.length > 1;

export const tellingTermsOf = (text: string) => new Set(termsOf(text).filter(isTelling));

/** The words that stand where a clause names a thing: at its start, and after an article. */
export const thingsIn = (clause: string) =>
  tellingTermsOf(
    clause
      .match(/(?<=^\W{0,9}|\b(?:an?|the|each|your|for) )[\p{L}-]+(?: [\p{L}-]+)?/giu)
      ?.join(' ') ?? '',
  );

/** Each thing with the word that says which: `licence` with `dog`, `connection` with `water`. */
export function kindsIn(text: string): [kind: string, which: string][] {
  const terms = tokensOf(text).map((token) => (isWord(token) ? termOf(token) : ''));
  return terms.flatMap((kind, index): [string, string][] => {
    const which = terms[index - 1] ?? '';
    const says = isTelling(which) && !actions.has(which) && !specialCases.has(which);
    return isTelling(kind) && !actions.has(kind) && says ? [[kind, which]] : [];
  });
}

/** The text's words with their synonyms, for an index that knows only stems. */
export function searchWordsOf(text: string): string {
  const own = [
    ...new Set(tokensOf(text).filter((token) => isWord(token) && isTelling(termOf(token)))),
  ];
  const terms = termSet(own);
  const alike = groups.filter(([key = '']) => terms.has(termOf(key))).flat();
  return [...new Set([...own, ...(terms.has(termOf('identity')) ? ['id'] : []), ...alike])].join(
    ' ',
  );
}
