import { limits } from '#contract/limits';
import { definePhrases, type Words } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { CheckedQuestion } from '#contract/suite';
import type { ImportChoice } from '#contract/suite-import';

const says = definePhrases('suiteDraft', {
  tooLarge: 'A suite can have at most {most, number} questions.',
  split: 'Split it in two.',
});

export interface DraftQuestion extends CheckedQuestion {
  fromCitizen?: boolean;
  /** The subjects of the checks that the operator removed, which no baseline proposes again. */
  removedChecks?: string[];
  /** The text of a bundle with one turn: between threads, a string is far cheaper than its reads. */
  baseline?: string;
}

/** A suite as a file gave it. It has no questions while a required choice is open. */
export interface SuiteDraft {
  name?: string;
  questions: DraftQuestion[];
  /** What the file holds and the console does not use. */
  notes: Words[];
  choices: ImportChoice[];
}

/** A question as a suite file spells it. */
export function entryOf({ question: { text, ...rest }, ...fields }: DraftQuestion) {
  return { question: text, ...rest, ...fields };
}

export function refusePastLimit(questions: number): void {
  if (questions <= limits.suiteQuestions) return;
  refuse('suite-too-large', says.tooLarge({ most: limits.suiteQuestions }), says.split);
}
