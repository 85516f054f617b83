import type { Envelope } from '#contract/envelope';
import { definePhrases } from '#contract/phrase';
import { isStandIn } from './envelope-missing';
import { inEnvelope, type Rule } from './rule';

const says = definePhrases('sources-lost', {
  label: 'No sources',
  message: 'Passages seem to have been found, but their documents could not be looked up.',
  nextStep: 'Open Health and check the document repository: it may be down or past its rate limit.',
});

function lookupFailed(envelope: Envelope): boolean {
  const { sources, grounded, abstained, filterLabels } = envelope;
  // Older releases list a failed lookup as a source named "error".
  if (sources.length > 0) return sources.some(({ name }) => name === 'error');
  if (grounded !== false || abstained || isStandIn(envelope)) return false;
  // Only the releases that send filter_labels also say when they abstain. With older ones, a
  // failed lookup looks just like a search that found nothing.
  return abstained === false || filterLabels !== undefined;
}

export const sourcesLost: Rule = {
  code: 'sources-lost',
  severity: 'warning',
  basis: 'suspected',
  owner: 'platform',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    if (!turn.envelope || !lookupFailed(turn.envelope)) return null;
    return {
      message: says.message,
      ...inEnvelope(turn),
      nextStep: says.nextStep,
    };
  },
};
