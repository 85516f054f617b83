import { labelsOf } from '../knowledge-base/knowledge-base';
import type { Stack } from '../stack';
import { filterLabelsOf, type ChatRequest } from './chat-request';
import type { Grounding } from './orchestrator';
import { confidenceOf } from './ranking';

export type WireEnvelope = Awaited<ReturnType<typeof buildEnvelope>>;

/** A source whose file cannot be looked up gets no row and does not count in the score. */
export async function buildEnvelope(stack: Stack, request: ChatRequest, grounding: Grounding) {
  const { switches, telemetry } = stack;
  const { passages, abstentionReason } = grounding;
  await stack.wait(45 * passages.length);
  const canLookUp = switches.isRunning('document-repository') && switches.fault !== 'no-sources';
  if (!canLookUp) telemetry.log('warnings', 'chatqna-xeon-backend-server');
  const sources = canLookUp ? passages : [];
  const confidence = confidenceOf(sources.map(({ score }) => score));

  return {
    source_documents: sources.map(({ file, score }) => ({
      document_id: file.id,
      document_name: file.name,
      url: file.url ?? '',
      categoryLabels: labelsOf(file),
      serviceLabels: [],
      score,
      ...(request.include_contexts && { text: file.text }),
    })),
    retrieval_confidence_score: confidence,
    confidence_score: confidence,
    is_grounded: sources.length > 0,
    filter_labels: filterLabelsOf(request),
    query_translation_status: grounding.translationStatus,
    ...(abstentionReason && { abstained: true, abstention_reason: abstentionReason }),
  };
}
