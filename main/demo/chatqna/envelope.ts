import { conceptRepository } from '../knowledge-base/concept-routes';
import { labelsOf } from '../knowledge-base/documents/document';
import type { StoredDocument } from '../knowledge-base/knowledge-base';
import type { Stack } from '../stack';
import { filterLabelsOf, type ChatRequest } from './chat-request';
import type { Grounding } from './orchestrator';
import { confidenceOf } from './ranking';

export type WireEnvelope = Awaited<ReturnType<typeof buildEnvelope>>;

function rowOf(document: StoredDocument) {
  const { id, name, url = '', form } = document;
  const row = { document_id: id, document_name: name, url, categoryLabels: labelsOf(document) };
  if (form !== 'concept') return row;
  const concept = { source: 'okf-concept', concept_id: id, ...conceptRepository };
  return { ...row, document_name: id.replaceAll('_', ' '), categoryLabels: [], ...concept };
}

const pythonBoolean = (value: boolean) => (value ? 'True' : 'False');

/** The decision is logged before the files are looked up, so the envelope can contradict it. */
function logGrounding({ telemetry }: Stack, grounding: Grounding, canLookUp: boolean): void {
  const { passages, candidateCount } = grounding;
  const service = 'genieai-chatqna';
  const grounded = `is_grounded=${pythonBoolean(passages.length > 0)}`;
  const reranker = `reranker_present=${pythonBoolean(candidateCount > 0)}`;
  const counts = `rerank_verdict=${passages.length}, retriever_docs=${candidateCount}`;
  telemetry.log('INFO', service, `Grounding decision: ${grounded} (${reranker}, ${counts})`);
  for (const { file } of passages) {
    telemetry.log('INFO', service, `Document ID ${file.id}-0 mapped to File ID ${file.id}.`);
    const failure = `Failed to fetch metadata for file ID ${file.id}. HTTP Status: 502`;
    if (!canLookUp) telemetry.log('ERROR', service, failure);
  }
  if (!canLookUp && passages.length > 0) {
    telemetry.log('WARNING', service, 'No file resolved; forcing is_grounded=False');
  }
}

/** A source whose file cannot be looked up gets no row and does not count in the score. */
export async function buildEnvelope(stack: Stack, request: ChatRequest, grounding: Grounding) {
  const { switches } = stack;
  const { passages, abstentionReason } = grounding;
  await stack.wait(45 * passages.length);
  const canLookUp = switches.isRunning('document-repository') && switches.fault !== 'no-sources';
  logGrounding(stack, grounding, canLookUp);
  const sources = canLookUp ? passages : [];
  const confidence = confidenceOf(sources.map(({ score }) => score));

  return {
    source_documents: sources.map(({ file, score }) => ({
      ...rowOf(file),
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
