import { sumBy } from 'es-toolkit';

const wordsOf = (list: string) => new Set(list.split(' '));

const english = wordsOf(
  'the an is are was be how what where when who which why can could does did should need want have has get my your you it of to for with from and or about at this that there much many please must will within cost costs fee fees takes days years',
);

/** Small words of French, Spanish, Portuguese, German, Swahili, Indonesian and Sesotho. */
const foreign = wordsOf(
  [
    'comment combien où quel quelle quels quelles quand pourquoi est sont je mon ma mes un une le la les du des pour faut puis',
    'cómo como cuánto cuanto cuesta cuál dónde qué que cuándo puedo mi el los las una del de para es necesito',
    'quanto qual onde posso meu minha uma da os preciso',
    'wie wo wann welche kann ich mein meine meinen der die das ein eine einen ist für kostet',
    'ninawezaje nawezaje jinsi vipi wapi gani nini lini ngapi je ni ya wa cha kwa na changu yangu kupata nataka ninahitaji',
    'bagaimana berapa apa mana kapan saya cara untuk yang dan di',
    'joang jwang kae eng ke ka nka ho',
  ].join(' '),
);

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];

/** Citizens often write in another language than the one that is set, so that only settles a tie. */
export function isEnglish(text: string, language: string | null | undefined): boolean {
  const letters = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  if (letters(/\P{sc=Latin}(?<=\p{L})/gu) > letters(/\p{sc=Latin}/gu)) return false;
  const lead = sumBy(
    wordsIn(text),
    (word) => Number(english.has(word)) - Number(foreign.has(word)),
  );
  return lead > 0 || (lead === 0 && (!language || language.startsWith('EN')));
}

/**
 * Whether a question is plainly not in English. Questions are too short for the statistics that
 * name an answer's language, so this goes by script and by small words, and doubt counts as English.
 */
export function seemsForeign(question: string): boolean {
  const words = wordsIn(question.slice(0, 1000));
  const count = (fits: (word: string) => boolean) => words.filter(fits).length;
  const inEnglish = count((word) => english.has(word));
  const inOtherScript = count((word) => !/\p{Script=Latin}/u.test(word));
  if (inOtherScript > 0 && inEnglish === 0) return true;
  const signs = count((word) => foreign.has(word) || /[^a-z]/.test(word));
  return signs >= 2 && signs > 2 * inEnglish;
}
