import { maxBy, memoize, sumBy } from 'es-toolkit';
import type { Span } from '#contract/finding';
import { languageNames } from '#contract/languages';
import { hasOtherScript } from '../text/scripts';
import { sentencesOf, type Sentence } from '../text/sentences';
import { hidden, joined, matchesIn } from '../text/spans';
import { sentenceLanguage } from './sentence-language';

/** Titles and terms, which stay in their own language: in quotation marks, brackets, italics or a link. */
const titles = [
  /["“„«「《‘][^"“”„«»「」《》‘\n]{0,90}[^"“”„«»「」《》‘\n.!?]["”“»」》’](?!\p{sc=Latin})/gu,
  /(?<=[^\s.!?] ?)[(（][^()（）\n.]{1,70}[)）]/g,
  /\[[^[\]\n]{1,120}\](?=\()/g,
  /(?<![*\w])([*_'])[^\s*_'][^*_'\n.]{0,80}\1(?![*\w])/g,
];

export interface ForeignSentences {
  /** The language that most of them are in. */
  language: string;
  spans: Span[];
  /** Whether next to nothing is in the expected language. */
  isWhole: boolean;
}

/** A lone heading or lead-in of up to this length is less than a sentence. */
const longestLabel = 64;
/** More than this in quotation marks, with nothing around it, is the answer and no title. */
const longestTitles = 200;

function isLabel({ text }: Sentence): boolean {
  return (
    text.length <= longestLabel &&
    !hasOtherScript(text) &&
    /[:：][ *]{0,3}$|^#|^\P{L}{0,4}\p{L}{1,12}: .*[^.!?]$/u.test(text)
  );
}

function judge(text: string, expected: string) {
  const sentences = sentencesOf(text);
  // Of a language that is not one of the 14, all that can be said is that it is not English.
  const isKnown = expected in languageNames;
  const languageOf = memoize((sentence: string) => {
    const found = sentenceLanguage(sentence, expected, sentences.length === 1);
    if (isKnown || found === 'EN') return found;
    return sentence.length > 40 ? expected : null;
  });
  const byLanguage = Map.groupBy(sentences, (sentence) => languageOf(sentence.text));
  const own = byLanguage.get(expected) ?? [];
  const others = [...byLanguage].flatMap(([language, found]) =>
    language && language !== expected ? { language, found } : [],
  );
  return { own, others };
}

const lengthOf = (spans: Span[]) => sumBy(spans, ({ start, end }) => end - start);

/** The sentences that are not in the expected language; null if there are none. */
export function foreignSentences(text: string, expected: string): ForeignSentences | null {
  const quoted = matchesIn(text, titles);
  const outside = judge(hidden(text, quoted), expected);
  const isAllQuoted =
    outside.own.length === 0 && lengthOf(quoted) > Math.max(longestTitles, text.length / 2);
  const { own, others } = isAllQuoted ? judge(text, expected) : outside;

  const foreign = others.flatMap(({ found }) => found);
  const most = maxBy(others, ({ found }) => lengthOf(found));
  const isWhole = lengthOf(own) < Math.min(25, lengthOf(foreign) / 5);
  if (!most || (!isWhole && foreign.length === 1 && foreign.every(isLabel))) return null;
  return { language: most.language, spans: joined(foreign), isWhole };
}
