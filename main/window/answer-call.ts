import type { Handlers } from '#contract/channels/channel';
import { calls } from '#contract/channels/index';
import { refuse } from '#contract/problem';
import type { Answer } from './ipc';

/** Hands a call of the contract to its handler, once its payload has been checked. */
export const answerWith =
  (handlers: Handlers<typeof calls>): Answer =>
  (name, payload) => {
    const parsed = calls[name].input.safeParse(payload);
    if (!parsed.success) {
      const messages = parsed.error.issues.map(({ message }) => message);
      refuse('invalid-input', `${messages.join('; ')}.`, 'Correct it and try again.');
    }
    return (handlers[name] as (input: unknown) => unknown)(parsed.data);
  };
