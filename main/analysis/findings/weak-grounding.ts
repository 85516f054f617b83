import type { Envelope } from '#contract/envelope';
import { quantity } from '#contract/format';
import { definePhrases, type Words } from '#contract/phrase';
import { adviceOnKnownFault } from '../search/search-advice';
import { inEnvelope, type Rule } from './rule';

const says = definePhrases('weak-grounding', {
  label: 'Weak sources',
  byRetrieval: 'The sources match the question poorly, with a retrieval score of {score}.',
  byBestSource: 'The sources match the question poorly: the best of them scored {score}.',
  nextStep:
    'Open the sources. If they miss the subject, ask the content team for a document that covers it.',
});

const weakBelow = 0.3;

/** A 2.x backend drops the retrieval score, and the score that it keeps may be the model's own. */
function weakness({ retrievalConfidence, sources }: Envelope): Words | null {
  const scores = sources.flatMap((source) => source.score ?? []);
  const match = retrievalConfidence ?? scores.toSorted((a, b) => b - a)[0];
  if (match === undefined || match >= weakBelow) return null;
  const say = retrievalConfidence === undefined ? says.byBestSource : says.byRetrieval;
  return say({ score: quantity('score', match) });
}

export const weakGrounding: Rule = {
  code: 'weak-grounding',
  severity: 'warning',
  basis: 'observed',
  owner: 'content',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    const message = turn.envelope?.grounded && weakness(turn.envelope);
    if (!message) return null;
    return { message, ...inEnvelope(turn), nextStep: says.nextStep, ...adviceOnKnownFault(turn) };
  },
};
