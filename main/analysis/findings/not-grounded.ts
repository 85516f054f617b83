import { definePhrases } from '#contract/phrase';
import { inEnvelope, type Rule } from './rule';

const says = definePhrases('not-grounded', {
  label: 'No sources',
  message: 'The answer had no sources behind it.',
  nextStep:
    'Check that a document on this subject is ingested and carries the question’s labels. If it is, open Health: the document repository may be down.',
});

export const notGrounded: Rule = {
  code: 'not-grounded',
  severity: 'warning',
  basis: 'observed',
  owner: 'content',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    if (turn.envelope?.grounded !== false) return null;
    return {
      message: says.message,
      ...inEnvelope(turn),
      nextStep: says.nextStep,
    };
  },
};
