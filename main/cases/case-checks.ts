import type { Explanation } from '#contract/cause';
import type { Question } from '#contract/question';
import type { Check } from '#contract/suite';
import type { DecodedTurn } from '#contract/turn';
import { mentionsOf, readFact } from '../analysis/cause/fact';
import { englishAnswerOf } from '../analysis/cause/wordings';
import { isEnglish } from '../analysis/language/english-or-not';
import { detectLanguage } from '../analysis/detect-language';
import { readFigures } from '../analysis/figures/read-figures';
import { holdsPhrase } from '../suites/checks/holds';

const smallNumbers = 32;

const holds = (answer: string, phrase: string) =>
  holdsPhrase({ answer, language: detectLanguage(answer) }, phrase);

const isTranslated = (question: Question | null) =>
  question !== null && !(question.language ?? 'EN').startsWith('EN');

/** A figure without the words around it, and without a unit that an answer may name otherwise. */
function valueIn(text: string, question: Question | null): string {
  const { figure, measure } = readFact(text);
  if (!figure) return text;
  const { start, end } = measure === 'money' || isTranslated(question) ? figure : figure.withUnit;
  return text.slice(start, end);
}

/** A translation cannot be searched for English words, so those are looked for in the English answer. */
function needsEnglish({ question }: DecodedTurn, { complaint, cause, right }: Explanation) {
  const { shouldSay } = complaint;
  return (
    isTranslated(question) &&
    cause !== 'translation-changed' &&
    !readFact(shouldSay).figure &&
    (right !== null || isEnglish(shouldSay, null))
  );
}

/**
 * A small number may stand in a right answer too, as 2 does in “form ID-2”. It is then looked for
 * with the word after it. Null where even that would fail a right answer.
 */
function bannedIn({ answer, question }: DecodedTurn, { wrongValue }: Explanation, right: string) {
  if (!wrongValue) return null;
  const { text, span } = wrongValue;
  const inPlace =
    span &&
    readFigures(answer.slice(0, span.end + 100)).find(({ start }) => start === span.start)
      ?.withUnit;
  const written =
    inPlace && readFact(text).figure
      ? answer.slice(inPlace.start, inPlace.end).replaceAll('*', '')
      : text;
  const value = valueIn(written, question).trim();
  if (value === '' || holds(right, value)) return null;
  const { figure } = readFact(value);
  const isSmall = figure?.unit === null && Number(figure.values[0]) < smallNumbers;
  if (!isSmall || !span) return value;
  const after = answer.slice(span.end);
  const corrected = answer.slice(0, span.start) + right + after;
  const nextWord = /^\**( \p{L}+)/u.exec(after)?.[1] ?? '';
  return [value, value + nextWord].find((phrase) => !holds(corrected, phrase)) ?? null;
}

/** The answer has the right value, and lacks the wrong one. */
export function checksOf(turn: DecodedTurn, explanation: Explanation): Check[] {
  const right = valueIn(explanation.complaint.shouldSay, turn.question);
  const wrong = bannedIn(turn, explanation, right);
  return [
    { kind: 'contains', phrase: right },
    ...(wrong === null ? [] : [{ kind: 'avoids', phrase: wrong } as const]),
  ];
}

/** The question as the suite asks it. Null where the recording holds none. */
export const suiteQuestionOf = (turn: DecodedTurn, explanation: Explanation): Question | null =>
  turn.question && needsEnglish(turn, explanation)
    ? { ...turn.question, language: 'EN' }
    : turn.question;

export interface Expectation {
  turn: DecodedTurn;
  explanation: Explanation;
  checks: Check[];
}

/** `unreadable`: only its English text could tell, and that is not known. */
export type Judgement =
  { state: 'right' | 'unreadable' } | { state: 'lacks' | 'says'; phrase: string };

/** Holds a whole answer against a case's checks of its wording. A phrase may stand in another form. */
export function judgeAnswer(
  expected: Expectation,
  again: DecodedTurn,
  english = englishAnswerOf(again),
): Judgement {
  const inEnglish = needsEnglish(expected.turn, expected.explanation);
  if (inEnglish && english === null) return { state: 'unreadable' };
  const texts = inEnglish ? [again.answer, english ?? ''] : [again.answer];
  const has = (phrase: string) => texts.some((text) => holds(text, phrase));
  const rewords = (phrase: string) => {
    const fact = readFact(phrase);
    return !fact.figure && texts.some((text) => mentionsOf(fact, text).length > 0);
  };
  for (const check of expected.checks) {
    if (check.kind === 'contains' && !has(check.phrase) && !rewords(check.phrase))
      return { state: 'lacks', phrase: check.phrase };
    if (check.kind === 'avoids' && has(check.phrase))
      return { state: 'says', phrase: check.phrase };
  }
  return { state: 'right' };
}
