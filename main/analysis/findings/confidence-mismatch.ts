import { inEnvelope } from './rule';
import type { Check } from './rule';

/** The server rounds the shown score to two decimals. */
const roundingError = 0.0051;

export const confidenceMismatch: Check = (turn) => {
  if (!turn.envelope) return null;
  const { confidence, selfConfidence, retrievalConfidence } = turn.envelope;
  const expected = selfConfidence ?? retrievalConfidence;
  if (confidence === undefined || expected === undefined) return null;
  if (Math.abs(confidence - expected) <= roundingError) return null;
  const origin = typeof selfConfidence === 'number' ? 'model’s self-rating' : 'retrieval score';
  return {
    code: 'confidence-mismatch',
    severity: 'fault',
    basis: 'observed',
    message: `The confidence shown is ${confidence.toFixed(2)}, but the ${origin} is ${expected.toFixed(2)}.`,
    ...inEnvelope(turn),
    owner: 'platform',
    nextStep: 'The citizen saw the wrong score. Escalate this session to the platform team.',
  };
};
