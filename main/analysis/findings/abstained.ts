import { excerpt } from '../../protocol/server-error';
import { inEnvelope } from './rule';
import type { Check } from './rule';

const reasons = new Map([
  ['no_documents_retrieved', 'the search found nothing'],
  ['reranker_selected_nothing', 'the reranker kept nothing'],
  ['reranker_input_too_long', 'the input was too long for the reranker'],
  ['result_budget_exhausted', 'the search used up its budget of results'],
  ['no_resolvable_candidates', 'no result could be traced to a document'],
]);

export const abstained: Check = (turn) => {
  if (!turn.envelope?.abstained) return null;
  const code = turn.envelope.abstentionReason;
  const reason = code ? `: ${reasons.get(code) ?? excerpt(code)}` : '';
  return {
    code: 'abstained',
    severity: 'warning',
    basis: 'observed',
    message: `The server abstained from answering out of its documents${reason}.`,
    ...inEnvelope(turn),
    owner: 'content',
    nextStep:
      'Ask without a category. If it still abstains, ask the content team for a document on the subject.',
  };
};
