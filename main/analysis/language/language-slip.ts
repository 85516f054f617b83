import { answerTraits } from '#contract/product';
import { inSignals, type Evidence } from '../findings/rule';
import { oncePer, readText } from '../text/read-text';
import { foreignSentences } from './foreign-sentences';

/** ChatQnA streams in English, and the backend stores that text; translation comes after both. */
function awaitsTranslation({ stored, route, dialect, question, outcome }: Evidence): boolean {
  if (stored) return question?.stream !== false;
  return outcome !== 'complete' || (route === 'direct' && dialect !== 'json');
}

/** With no language, GENIE.AI streams English. Only a whole reply follows the question's language. */
function expectedOf(turn: Evidence): string | undefined {
  const { question, product, route, dialect } = turn;
  if (!question) return undefined;
  if (question.language) return question.language.split('-')[0]?.toUpperCase();
  const translates = product ? answerTraits[product].translation : route === 'backend';
  const translations = inSignals(turn, ({ kind }) => kind === 'translation').frames;
  const isOwnStream = dialect !== 'json' && translations.length === 0;
  return translates && question.stream && isOwnStream ? 'EN' : undefined;
}

/** The sentences of an answer that are not in the language that it should be in. */
export const languageSlip = oncePer((turn: Evidence) => {
  const expected = expectedOf(turn);
  if (!expected || expected === 'AUTO') return null;
  if (turn.product && !answerTraits[turn.product].translation) return null;
  const { words } = readText(turn);
  const foreign = foreignSentences(words, expected);
  if (foreign?.language !== 'EN' || !(foreign.isWhole || turn.stored) || !awaitsTranslation(turn)) {
    return foreign && { ...foreign, expected };
  }
  const notEnglish = foreignSentences(words, 'EN');
  return notEnglish && { ...notEnglish, expected: 'EN' };
});
