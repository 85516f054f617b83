import { definePhrases, sentences } from '#contract/phrase';
import { ProblemError, refuse, type Problem } from '#contract/problem';

const says = definePhrases('session', {
  missing: 'That session is no longer here.',
  pickAnother: 'Pick another, or start a new one.',
  unopened: 'The saved sessions cannot be opened.',
  erased: 'The session has already been erased.',
  askAgain: 'Ask the question again.',
});

export const refuseMissingSession = () => refuse('session-missing', says.missing, says.pickAnother);

export const refuseErasedSession = () => refuse('session-erased', says.erased, says.askAgain);

export function refuseUnopenedLibrary({ code, message, nextStep }: Problem): never {
  throw new ProblemError({ code, message: sentences(says.unopened, message), nextStep });
}
