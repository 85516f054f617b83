import type { Envelope } from '#contract/envelope';

const plainWords = new Map<unknown, string>([
  ['no_documents_retrieved', 'Yes: the search found nothing'],
  ['reranker_selected_nothing', 'Yes: the reranker kept nothing'],
  ['reranker_input_too_long', 'Yes: the passages were too long to rerank'],
  ['result_budget_exhausted', 'Yes: the search used up its budget'],
  ['no_resolvable_candidates', 'Yes: no result led to a document'],
  ['translated', 'Translated into English'],
  ['passthrough_english', 'Taken as English'],
  ['passthrough_unknown_language', 'Not translated: its language is unknown'],
  ['fallback_timeout', 'Not translated: the translator took too long'],
  ['fallback_error', 'Not translated: the translator failed'],
  ['ok', 'Translated'],
  ['refused', 'Not translated: the translator refused'],
  ['failed', 'Not translated: the translator failed'],
]);

/** A code that the console does not know is shown as it came. */
const plainly = (code: unknown) =>
  plainWords.get(code) ?? (typeof code === 'string' ? code : undefined);

export const searchFacts = (envelope: Envelope) => ({
  'Limited to': envelope.filterLabels && (envelope.filterLabels.join(', ') || 'No labels'),
  Abstained: envelope.abstained ? (plainly(envelope.abstentionReason) ?? 'Yes') : undefined,
  Question: plainly(envelope.queryTranslationStatus),
  Answer: plainly(envelope.otherKeys.translation_status),
});
