import { expect, test } from 'vitest';
import { traceLimits, traceSchema } from '#contract/telemetry';
import { readTrace } from './read-trace';

const span = (index, more = {}) => ({
  spanID: `s${index}`,
  operationName: 'work',
  startTime: 1_800_000_000_000_000 + index * 1500,
  duration: 2500,
  processID: 'p1',
  ...more,
});
const read = (spans) =>
  readTrace({ traceID: 't', spans, processes: { p1: { serviceName: 'backend' } } }, 'trace-id');
const tagsOf = (attributes) => Object.entries(attributes).map(([key, value]) => ({ key, value }));
const kept = (attributes) => read([span(0, { tags: tagsOf(attributes) })]).spans[0].attributes;

test('spans are put in order, once each, in milliseconds from the first', () => {
  const failing = span(2, {
    references: [{ spanID: 's1' }],
    tags: tagsOf({ error: true }),
    logs: [{ fields: tagsOf({ event: 'exception', 'exception.message': 'timed out' }) }],
  });
  const trace = read([failing, span(1), span(1)]);
  expect(trace.startedAt).toBe(1_800_000_000_001.5);
  expect(trace.spans).toMatchObject([
    { id: 's1', parentId: null, service: 'backend', startMs: 0, durationMs: 2.5, failed: false },
    {
      parentId: 's1',
      startMs: 1.5,
      failed: true,
      attributes: { 'exception.message': 'timed out' },
    },
  ]);
  expect(read([])).toBeNull();
});

test('credentials are left out by name, and figures about tokens are not', () => {
  const attributes = {
    'http.request.header.authorization': 'x',
    'http.response.header.set-cookie': 'x',
    'http.request.header.x_api_key': 'x',
    'user.refresh_token': 'x',
    'llm.usage.prompt_tokens': 812,
    'rag.selected_chunk_keys': '["f-1"]',
  };
  expect(kept(attributes)).toEqual({
    'llm.usage.prompt_tokens': '812',
    'rag.selected_chunk_keys': '["f-1"]',
  });
});

test.each([
  ['bad token eyJhbGciOiJFUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln here', 'bad token [removed] here'],
  ['sent Bearer 9f8e7d6c5b4a', 'sent Bearer [removed]'],
  ['glsa_AbC123_9f', '[removed]'],
  ['http://root:hunter2@arango:8529/_db', 'http://[removed]@arango:8529/_db'],
  ['/files?access_token=abc&page=2', '/files?access_token=[removed]&page=2'],
  ['{"client_secret": "abc", "k": 4}', '{"client_secret": "[removed]", "k": 4}'],
  ['What is the basic requirement?', 'What is the basic requirement?'],
])('the value %s is kept as %s', (value, expected) => {
  expect(kept({ note: value }).note).toBe(expected);
});

test('a trace past the limits is cut, says so, and still fits its schema', () => {
  const trace = read(Array.from({ length: traceLimits.spans + 7 }, (_, index) => span(index)));
  expect(traceSchema.parse(trace).omitted).toBe(7);
  expect(kept({ prompt: 'a'.repeat(1e6) }).prompt).toMatch(/^a{4000}…$/);
});
