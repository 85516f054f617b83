import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';

const says = definePhrases('session', {
  missing: 'That session is no longer here.',
  pickAnother: 'Pick another, or start a new one.',
  erased: 'The session has already been erased.',
  askAgain: 'Ask the question again.',
});

export const refuseMissingSession = () => refuse('session-missing', says.missing, says.pickAnother);

export const refuseErasedSession = () => refuse('session-erased', says.erased, says.askAgain);
