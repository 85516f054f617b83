import type { Handlers } from '#contract/channels/channel';
import { calls } from '#contract/channels/index';
import { definePhrases } from '#contract/phrase';
import { parseInput } from '#contract/plain-input';
import type { Answer } from './ipc';

const says = definePhrases('call', { correct: 'Correct it and try again.' });

const invalidInput = { code: 'invalid-input', nextStep: says.correct };

/** Hands a call of the contract to its handler, once its payload has been checked. */
export const answerWith =
  (handlers: Handlers<typeof calls>): Answer =>
  (name, payload) =>
    (handlers[name] as (input: unknown) => unknown)(
      parseInput(calls[name].input, payload, invalidInput),
    );
