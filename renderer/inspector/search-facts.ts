import type { Envelope } from '#contract/envelope';
import { t } from '../ui/labels';

const plainWords = new Map<unknown, string>([
  ['no_documents_retrieved', t('Yes: the search found nothing')],
  ['reranker_selected_nothing', t('Yes: the reranker kept nothing')],
  ['reranker_input_too_long', t('Yes: the passages were too long to rerank')],
  ['result_budget_exhausted', t('Yes: the search used up its budget')],
  ['no_resolvable_candidates', t('Yes: no result led to a document')],
  ['translated', t('Translated into English')],
  ['passthrough_english', t('Taken as English')],
  ['passthrough_unknown_language', t('Not translated: its language is unknown')],
  ['fallback_timeout', t('Not translated: the translator took too long')],
  ['fallback_error', t('Not translated: the translator failed')],
  ['ok', t('Translated')],
  ['refused', t('Not translated: the translator refused')],
  ['failed', t('Not translated: the translator failed')],
]);

/** A code that the console does not know is shown as it came. */
const plainly = (code: unknown) =>
  plainWords.get(code) ?? (typeof code === 'string' ? code : undefined);

export const searchFacts = (envelope: Envelope) => ({
  [t('Searched in')]:
    envelope.filterLabels && (envelope.filterLabels.join(', ') || t('All documents')),
  [t('Abstained')]: envelope.abstained
    ? (plainly(envelope.abstentionReason) ?? t('Yes'))
    : undefined,
  [t('Question')]: plainly(envelope.queryTranslationStatus),
  [t('Answer')]: plainly(envelope.otherKeys.translation_status),
});
