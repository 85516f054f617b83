import type { z } from 'zod';
import { definePhrases, type Words } from '#contract/phrase';
import { parseInput } from '#contract/plain-input';
import { problemOf, refuse } from '#contract/problem';

const says = definePhrases('suiteFault', {
  at: '{place}: {fault}',
  correct: 'Correct it and try again.',
});

export const quoted = (text: string) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/** `place` is such as "Row 4" or "Entry 2". */
export function refuseAt(place: Words, fault: Words, nextStep: Words = says.correct): never {
  refuse('suite-invalid', says.at({ place, fault }), nextStep);
}

export function parseAt<Value>(place: Words, schema: z.ZodType<Value>, input: unknown): Value {
  try {
    return parseInput(schema, input, { code: 'suite-invalid', nextStep: says.correct });
  } catch (error) {
    refuseAt(place, problemOf(error).message);
  }
}
