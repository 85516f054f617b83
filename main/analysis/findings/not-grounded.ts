import { definePhrases } from '#contract/phrase';
import { adviceOnNoSources } from '../search/search-advice';
import { inEnvelope, type Rule } from './rule';

const says = definePhrases('not-grounded', {
  label: 'No sources',
  message: 'The answer had no sources behind it.',
  reasonUnknown:
    'The answer had no sources behind it, and the server does not say whether nothing matched, the search failed, or the files could not be looked up.',
});

export const notGrounded: Rule = {
  code: 'not-grounded',
  severity: 'warning',
  basis: 'observed',
  owner: 'support',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    if (turn.envelope?.grounded !== false) return null;
    const { abstained, filterLabels, sources } = turn.envelope;
    const saysMore = abstained !== undefined || filterLabels !== undefined || sources.length > 0;
    return {
      message: saysMore ? says.message : says.reasonUnknown,
      ...inEnvelope(turn),
      ...adviceOnNoSources(turn),
    };
  },
};
