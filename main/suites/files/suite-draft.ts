import type { z } from 'zod';
import { languageNames } from '#contract/languages';
import { limits } from '#contract/limits';
import { refuse } from '#contract/problem';
import type { CheckedQuestion } from '#contract/suite';

export interface DraftQuestion extends CheckedQuestion {
  referenceAnswer?: string;
  fromCitizen?: boolean;
  /** The text of a bundle with one turn: between threads, a string is far cheaper than its reads. */
  baseline?: string;
}

/** A suite as a file gave it. */
export interface SuiteDraft {
  name?: string;
  questions: DraftQuestion[];
  /** What the file holds and the console does not use. */
  notes: string[];
}

/** A question as a suite file spells it. */
export function entryOf({ question: { text, ...rest }, ...fields }: DraftQuestion) {
  return { question: text, ...rest, ...fields };
}

/** `place` is such as "Row 4" or "Entry 2". */
export function refuseAt(
  place: string,
  cause: string,
  nextStep = 'Correct it and try again.',
): never {
  refuse('suite-invalid', `${place}: ${cause}.`, nextStep);
}

export function refusePastLimit(questions: number): void {
  if (questions <= limits.suiteQuestions) return;
  refuse('suite-too-large', 'A suite can have at most 10,000 questions.', 'Split it in two.');
}

export function parseAt<Value>(place: string, schema: z.ZodType<Value>, input: unknown): Value {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const { path = [], message = '' } = error.issues[0] ?? {};
  // Zod's own messages do not say which field they mean; ours do.
  const field = /^(Invalid|Too|Unrecognized|must)/.test(message) ? path.join('.') : '';
  refuseAt(field ? `${place}, ${field}` : place, message.slice(0, 200));
}

export const quoted = (text: string) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/** The server compares labels exactly, so a stray or no-break space would filter everything out. */
export const tidyLabel = (label: string) => label.replace(/\s+/g, ' ').trim();

const codesByName = new Map(
  Object.entries(languageNames).map(([code, name]) => [name.toUpperCase(), code]),
);

/** "fr", "fr_FR" or "French". GENIE.AI knows its own languages only without a region. */
export function languageAt(place: string, written: string): string | null {
  const word = written.normalize('NFKC').trim().toUpperCase();
  if (word === '' || word === 'AUTO') return null;
  const code = codesByName.get(word) ?? /^([A-Z]{2,3})(?:[-_][A-Z\d]{2,8})?$/.exec(word)?.[1];
  if (code && (code.length === 2 || code in languageNames)) return code;
  refuseAt(
    place,
    `${quoted(written)} is not a language`,
    'Write a code such as EN or FR, or leave it empty.',
  );
}
