import { inEnvelope } from './rule';
import type { Check } from './rule';

const weakBelow = 0.3;

export const weakGrounding: Check = (turn) => {
  if (!turn.envelope?.grounded) return null;
  const score = turn.envelope.retrievalConfidence;
  if (score === undefined || score >= weakBelow) return null;
  return {
    code: 'weak-grounding',
    severity: 'warning',
    basis: 'observed',
    message: `The sources match the question poorly, with a retrieval score of ${score.toFixed(2)}.`,
    ...inEnvelope(turn),
    owner: 'content',
    nextStep:
      'Open the sources. If they miss the subject, ask the content team for a document that covers it.',
  };
};
