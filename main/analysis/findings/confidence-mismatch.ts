import { quantity } from '#contract/format';
import { definePhrases } from '#contract/phrase';
import { inEnvelope, type Rule } from './rule';

const says = definePhrases('confidence-mismatch', {
  label: 'Wrong confidence',
  notSelfRating: 'The confidence shown is {shown}, but the model’s self-rating is {expected}.',
  notRetrievalScore: 'The confidence shown is {shown}, but the retrieval score is {expected}.',
  nextStep: 'The citizen saw the wrong score. Escalate this session to the platform team.',
});

/** The server rounds the shown score to two decimals. */
const roundingError = 0.0051;

export const confidenceMismatch: Rule = {
  code: 'confidence-mismatch',
  severity: 'fault',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    if (!turn.envelope) return null;
    const { confidence, selfConfidence, retrievalConfidence } = turn.envelope;
    const expected = selfConfidence ?? retrievalConfidence;
    if (confidence === undefined || expected === undefined) return null;
    if (Math.abs(confidence - expected) <= roundingError) return null;
    const message =
      typeof selfConfidence === 'number' ? says.notSelfRating : says.notRetrievalScore;
    return {
      message: message({
        shown: quantity('score', confidence),
        expected: quantity('score', expected),
      }),
      ...inEnvelope(turn),
      nextStep: says.nextStep,
    };
  },
};
