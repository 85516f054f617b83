import { expect, test } from 'vitest';
import { overrideHints } from './override-hints';

test.each([
  [{ k: '5', top_n: '2', temperature: '0.2', fetch_k: '' }, []],
  [{ distance_threshold: '1', fetch_k: '9' }, ['distance_threshold', 'fetch_k']],
  [{ temperature: '0', top_p: '0,0' }, ['temperature', 'top_p']],
  [{ temperature: '0', top_p: '3' }, ['temperature']],
  [{ reranking_threshold: '0.5' }, ['reranking_threshold']],
  [{ reranking_strategy: 'threshold', reranking_threshold: '0.5', top_n: '2' }, ['top_n']],
  [{ reranking_strategy: 'slice_threshold', reranking_threshold: '0.5', top_n: '2' }, []],
  [{ enable_traversal: 'false', traversal_max_depth: '2' }, ['traversal_max_depth']],
])('%j gets hints on %j', (draft, names) => {
  expect(Object.keys(overrideHints(draft))).toEqual(names);
});
