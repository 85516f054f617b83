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

test('a trace past the limits is cut, says so, and still fits its schema', () => {
  const trace = read(Array.from({ length: traceLimits.spans + 7 }, (_, index) => span(index)));
  expect(traceSchema.parse(trace).omitted).toBe(7);
  expect(kept({ prompt: 'a'.repeat(1e6) }).prompt).toMatch(/^a{4000}…$/);
});
