import { definePhrases, sentences } from '#contract/phrase';
import { refuse, type Problem } from '#contract/problem';

const says = definePhrases('session', {
  missing: 'That session is no longer here.',
  pickAnother: 'Pick another, or start a new one.',
  unopened: 'The saved sessions cannot be opened.',
  erased: 'The session has already been erased.',
  askAgain: 'Ask the question again.',
});

export const refuseMissingSession = () => refuse('session-missing', says.missing, says.pickAnother);

export const refuseErasedSession = () => refuse('session-erased', says.erased, says.askAgain);

export const refuseUnopenedLibrary = ({ code, message, nextStep }: Problem) =>
  refuse(code, sentences(says.unopened, message), nextStep);
