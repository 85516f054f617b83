import type { DemoFault } from '#contract/demo';
import { internalError, Refusal } from '../http/replies';
import { pythonList } from './python-format';
import { keywordsOf } from '../knowledge-base/keywords';
import type { Span } from '../monitoring/span';
import type { Stack } from '../stack';
import type { ServiceName } from '../switchboard';
import { detectLanguage, translateQuestion } from '../translation/translator';
import { filterLabelsOf, questionsIn, type ChatRequest } from './chat-request';
import { modelId } from './model';
import { rerank, retrieve, type Ranked } from './ranking';

/** All that is settled before the first token. */
export interface Grounding {
  language: string;
  translationStatus: string;
  candidateCount: number;
  passages: Ranked[];
  abstentionReason?: 'no_documents_retrieved' | 'reranker_selected_nothing';
}

const distinctKeywords = (text: string) => [...new Set(keywordsOf(text))];

/** A short follow-up such as “How much does it cost?” is searched with the question before it. */
function searchKeywords(question: string, previous = ''): string[] {
  const own = distinctKeywords(question);
  const refersBack = own.length <= 2 && /^and\b|\b(it|that|this|they|there)\b/i.test(question);
  return refersBack ? distinctKeywords(`${previous} ${question}`) : own;
}

function callService(stack: Stack, service: ServiceName, ms: number): Promise<void> {
  if (!stack.switches.isRunning(service)) throw internalError();
  return stack.telemetry.time(service, () => stack.wait(ms));
}

/** A search that fails is reported to ChatQnA as one that found nothing: only the log differs. */
function searchIndex(stack: Stack, request: ChatRequest, keywords: string[]) {
  const { switches, telemetry, knowledgeBase } = stack;
  const service = 'genieai-retriever';
  if (switches.fault === 'search-fails') {
    telemetry.log('ERROR', service, 'Error during similarity search: the vector index timed out');
    return [];
  }
  const files = retrieve(knowledgeBase, keywords, request);
  const { length } = files;
  const counts = `graph=GRAPH, dense=${length}, bm25=${length}, fused=${length}`;
  const filter = `labels=${pythonList(filterLabelsOf(request))}, filter_strategy=OR`;
  telemetry.log('INFO', service, `Extraction summary — ${counts}, ${filter}`);
  telemetry.log('INFO', service, length > 0 ? `Found ${length} documents.` : 'No documents found.');
  return files;
}

/** A reranker's raw scores are logits, which ChatQnA passes on without clamping them. */
const scoreFactors: Partial<Record<DemoFault, number>> = { 'weak-sources': 0.2, 'raw-scores': 6 };

async function findPassages(stack: Stack, request: ChatRequest, keywords: string[], span: Span) {
  await span.run('POST /v1/embeddings', () => callService(stack, 'embedding', 50));

  const candidates = await span.run('POST /v1/retrieval', async (client) => {
    await callService(stack, 'retriever-arango-service', 20);
    return client.in('genieai-retriever').run('retriever.hybrid_search', async (search) => {
      await callService(stack, 'arango-vector-db', 140);
      const files = searchIndex(stack, request, keywords);
      search.set({
        'rag.search_mode': 'keyword',
        'rag.top_k': request.k,
        'rag.chunk_count': files.length,
      });
      return files;
    });
  });
  if (candidates.length === 0) return { candidates, passages: [] };

  const passages = await span.run('POST /v1/reranking', async (client) => {
    await callService(stack, 'reranker', 20);
    return client.in('genieai-reranker').run('reranker.tei_invoke', async (invoke) => {
      await stack.wait(100);
      const factor = scoreFactors[stack.switches.fault] ?? 1;
      const kept = rerank(candidates, keywords, request);
      invoke.set({
        'reranker.strategy': request.reranking_strategy,
        'reranker.top_n': request.top_n,
        'reranker.score_threshold': request.reranking_threshold,
        'reranker.input_doc_count': candidates.length,
        'reranker.output_doc_count': kept.length,
      });
      return kept.map(({ file, score }) => ({ file, score: score * factor }));
    });
  });
  span.mark('chatqna.reranker_selection', {
    'rag.candidate_chunk_keys': JSON.stringify(candidates.map(({ id }) => `${id}-0`)),
    'rag.selected_chunk_keys': JSON.stringify(passages.map(({ file }) => `${file.id}-0`)),
    'rag.selected_scores': JSON.stringify(passages.map(({ score }) => score)),
    'rag.candidate_count': candidates.length,
    'rag.selected_count': passages.length,
  });
  return { candidates, passages };
}

/** Translates the question, retrieves and reranks. Throws ChatQnA's reply if a service is down. */
export async function orchestrate(
  stack: Stack,
  request: ChatRequest,
  span: Span,
): Promise<Grounding> {
  const questions = questionsIn(request.messages);
  const asked = questions.at(-1) ?? '';
  const stated = request.context?.language ?? request.language;
  const language = stated === 'auto' ? detectLanguage(asked) : stated.toUpperCase();
  const question = translateQuestion(stack, asked, language);
  span.set({
    'rag.query_length': asked.length,
    'rag.model_id': modelId,
    'rag.translation.query_status': question.status,
  });

  const keywords = searchKeywords(question.text, questions.at(-2));
  const { candidates, passages } = await findPassages(stack, request, keywords, span);
  span.set({ 'rag.chunk_count': passages.length });

  if (stack.switches.fault === 'server-error') throw internalError();
  if (!stack.switches.isRunning('vllm')) throw new Refusal(503, { detail: 'llm_unavailable' });

  const reason = candidates.length === 0 ? 'no_documents_retrieved' : 'reranker_selected_nothing';
  return {
    language,
    translationStatus: question.status,
    candidateCount: candidates.length,
    passages,
    abstentionReason: passages.length === 0 ? reason : undefined,
  };
}
