import { inEnvelope } from './rule';
import type { Check } from './rule';

export const notGrounded: Check = (turn) => {
  if (turn.envelope?.grounded !== false) return null;
  return {
    code: 'not-grounded',
    severity: 'warning',
    basis: 'observed',
    message: 'The answer had no sources behind it.',
    ...inEnvelope(turn),
    owner: 'content',
    nextStep:
      'Check that a document on this subject is ingested and carries the question’s labels. If it is, open Health: the document repository may be down.',
  };
};
