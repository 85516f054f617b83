import type { Envelope } from '#contract/envelope';
import { definePhrases, sentences } from '#contract/phrase';
import { adviceOnKnownFault } from '../search/search-advice';
import { isStandIn } from './envelope-missing';
import { inEnvelope, type Rule } from './rule';

const says = definePhrases('sources-lost', {
  label: 'No sources',
  lookupFailed:
    'A passage was found, but its file could not be looked up: the file was deleted, or the document repository is down.',
  undecided:
    'No sources came, yet the server did not abstain. A cited file may have been deleted, the document repository may be down, or nothing was found and abstention is switched off.',
  checkRepository:
    'Open Health: if the document repository is down, tell the platform team. If it is up, ask the content team whether a file on this subject was deleted without being retracted.',
  readTrace:
    'In the Trace tab, a rag.selected_count of 0 means that nothing was found; above 0, a lookup failed.',
});

/** Only the releases that send `filter_labels` also say when they abstain. */
function lacksAbstention(envelope: Envelope): boolean {
  const { sources, grounded, abstained, filterLabels } = envelope;
  if (sources.length > 0 || grounded !== false || abstained || isStandIn(envelope)) return false;
  return abstained === false || filterLabels !== undefined;
}

export const sourcesLost: Rule = {
  code: 'sources-lost',
  severity: 'warning',
  basis: 'suspected',
  owner: 'support',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    // Early builds list a failed lookup as a source named "error".
    if (turn.envelope?.sources.some(({ name }) => name === 'error')) {
      return { message: says.lookupFailed, ...inEnvelope(turn), nextStep: says.checkRepository };
    }
    if (!turn.envelope || !lacksAbstention(turn.envelope)) return null;
    return {
      message: says.undecided,
      ...inEnvelope(turn),
      nextStep: sentences(says.checkRepository, says.readTrace),
      ...adviceOnKnownFault(turn),
    };
  },
};
