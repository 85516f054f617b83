import { keywordsOf, keywordsThatCount } from '../knowledge-base/keywords';
import { passageLabelsOf } from '../knowledge-base/documents/document';
import type { KnowledgeBase, StoredDocument } from '../knowledge-base/knowledge-base';
import { filterLabelsOf, type ChatRequest } from './chat-request';

export interface Ranked {
  file: StoredDocument;
  score: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function retrieve(knowledgeBase: KnowledgeBase, keywords: string[], request: ChatRequest) {
  const labels = filterLabelsOf(request);
  return knowledgeBase
    .search(keywords)
    .filter(({ similarity }) => similarity >= request.score_threshold)
    .map(({ file }) => file)
    .filter(
      (file) => labels.length === 0 || passageLabelsOf(file).some((own) => labels.includes(own)),
    )
    .slice(0, request.k);
}

/**
 * Like a cross-encoder, this looks at the question and one document alone,
 * so replacing a document changes no other document's score.
 */
function relevance(keywords: string[], file: StoredDocument): number {
  const [title, text] = [keywordsOf(file.title), keywordsOf(file.text)];
  const strengths = keywords.map((keyword) => {
    const mentions = text.filter((word) => word === keyword).length;
    return (title.includes(keyword) ? 0.3 : 0) + (mentions > 0 ? 0.68 - 0.08 / mentions : 0);
  });
  const counted = keywordsThatCount(keywords);
  return sum(strengths.sort((a, b) => b - a).slice(0, counted)) / counted;
}

function beforeLargestDrop(ranked: Ranked[]): Ranked[] {
  const drops = ranked.map(({ score }, rank) => score - (ranked[rank + 1]?.score ?? score));
  return ranked.slice(0, drops.indexOf(Math.max(...drops)) + 1);
}

export function rerank(
  files: StoredDocument[],
  keywords: string[],
  request: ChatRequest,
): Ranked[] {
  const ranked = files
    .map((file) => ({ file, score: relevance(keywords, file) }))
    .sort((a, b) => b.score - a.score || a.file.title.localeCompare(b.file.title, 'en'));
  const strong = ranked.filter(({ score }) => score >= request.reranking_threshold);
  switch (request.reranking_strategy) {
    case 'threshold':
      return strong;
    case 'slice_threshold':
      return strong.slice(0, request.top_n);
    case 'knee_threshold':
    case 'adaptive':
      return beforeLargestDrop(ranked);
    default:
      return ranked.slice(0, request.top_n);
  }
}

/** ChatQnA's formula: the mean of the scores, weighted by e^(-0.5 × rank), to two decimals. */
export function confidenceOf(scores: number[]): number {
  if (scores.length === 0) return 0;
  const weight = (rank: number) => Math.exp(-0.5 * rank);
  const weighted = sum(scores.map((score, rank) => score * weight(rank)));
  return Number((weighted / sum(scores.map((_score, rank) => weight(rank)))).toFixed(2));
}
