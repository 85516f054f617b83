import { definePhrases } from '#contract/phrase';
import { excerpt } from '../../protocol/server-error';
import { adviceOnNoSources } from '../search/search-advice';
import { inEnvelope, type Rule } from './rule';

const says = definePhrases('abstained', {
  label: 'Abstained',
  message: 'The server abstained from answering out of its documents.',
  withReason: 'The server abstained from answering out of its documents: {reason}.',
  nothingFound: 'the search found nothing, which is also what it says when the retriever fails',
  nothingKept: 'the reranker kept nothing, which is also what it says when the reranker fails',
  tooLong: 'the input was too long for the reranker',
  budgetUsed: 'the search used up its budget of results',
  untraceable: 'no result could be traced to a document',
});

const reasons = new Map([
  ['no_documents_retrieved', says.nothingFound],
  ['reranker_selected_nothing', says.nothingKept],
  ['reranker_input_too_long', says.tooLong],
  ['result_budget_exhausted', says.budgetUsed],
  ['no_resolvable_candidates', says.untraceable],
]);

export const abstained: Rule = {
  code: 'abstained',
  severity: 'warning',
  basis: 'observed',
  owner: 'support',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    if (!turn.envelope?.abstained) return null;
    const code = turn.envelope.abstentionReason;
    return {
      message: code
        ? says.withReason({ reason: reasons.get(code) ?? excerpt(code) })
        : says.message,
      ...inEnvelope(turn),
      ...adviceOnNoSources(turn),
    };
  },
};
