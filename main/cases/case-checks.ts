import type { Explanation } from '#contract/cause';
import type { Question } from '#contract/question';
import type { Check } from '#contract/suite';
import type { DecodedTurn } from '#contract/turn';
import { mentionsOf, readFact } from '../analysis/cause/fact';
import { englishAnswerOf, isEnglish } from '../analysis/cause/wordings';
import { detectLanguage } from '../analysis/detect-language';
import { holdsPhrase } from '../suites/checks/holds';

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

/** The answer has the right value, and lacks the wrong one unless a right answer could hold it. */
export function checksOf(turn: DecodedTurn, { complaint, wrongValue }: Explanation): Check[] {
  const right = valueIn(complaint.shouldSay, turn.question);
  const wrong = wrongValue && valueIn(wrongValue.text, turn.question).trim();
  const isBanned = wrong && !holds(right, wrong);
  return [
    { kind: 'contains', phrase: right },
    ...(isBanned ? [{ kind: 'avoids', phrase: wrong } as const] : []),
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
