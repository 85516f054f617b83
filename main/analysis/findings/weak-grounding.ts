import { definePhrases } from '#contract/phrase';
import { inEnvelope, type Rule } from './rule';

const says = definePhrases('weak-grounding', {
  label: 'Weak sources',
  message: 'The sources match the question poorly, with a retrieval score of {score}.',
  nextStep:
    'Open the sources. If they miss the subject, ask the content team for a document that covers it.',
});

const weakBelow = 0.3;

export const weakGrounding: Rule = {
  code: 'weak-grounding',
  severity: 'warning',
  basis: 'observed',
  owner: 'content',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    if (!turn.envelope?.grounded) return null;
    const score = turn.envelope.retrievalConfidence;
    if (score === undefined || score >= weakBelow) return null;
    return {
      message: says.message({ score: score.toFixed(2) }),
      ...inEnvelope(turn),
      nextStep: says.nextStep,
    };
  },
};
