import type { Call, Handlers } from '#contract/channels/channel';
import { definePhrases } from '#contract/phrase';
import { parseInput } from '#contract/plain-input';
import type { Answer } from './ipc';

const says = definePhrases('call', { correct: 'Correct it and try again.' });

const invalidInput = { code: 'invalid-input', nextStep: says.correct };

/** Hands one of these calls to its handler, once its payload has been checked. */
export const answerWith =
  <Calls extends Record<string, Call>>(calls: Calls, handlers: Handlers<Calls>): Answer =>
  (name, payload) =>
    (handlers[name] as (input: unknown) => unknown)(
      parseInput((calls[name] as Call).input, payload, invalidInput),
    );
