import { expect, test } from 'vitest';
import { traceSchema } from '#contract/telemetry';
import { worded } from '#contract/fixtures/worded';
import { redactValue } from '../analysis/redaction/redact-json';
import { Redactor } from '../analysis/redaction/redactor';
import { scriptedCore } from './fixtures/scripted-core';
import { lookUpTrace, savedTrace } from './turn-trace';

const monitoring = { tracesAddress: 'http://127.0.0.1:1' };
const nothing = () => Response.json({ data: [] });

function traceOf(spanCount, tags = []) {
  const span = { operationName: 'work', startTime: 1, duration: 1, processID: 'p', tags };
  const spans = Array.from({ length: spanCount }, (_, index) => ({ ...span, spanID: `${index}` }));
  return Response.json({ data: [{ traceID: 'ab', spans, processes: {} }] });
}

const lookUp = (script) =>
  lookUpTrace(scriptedCore({ monitoring, turn: { traceId: 'ab' }, ...script }).core, 'turn');

test('a missing trace is waited for only while it may still be indexed', async () => {
  expect(await lookUp({ reply: nothing })).toEqual({ trace: null, search: 'waiting' });
  const turn = { traceId: 'ab', startedAt: Date.now() - 6 * 60_000 };
  expect(await lookUp({ reply: nothing, turn })).toEqual({ trace: null, search: 'settled' });
});

test('a server that knows no path is a problem, not a trace still to come', async () => {
  const { search, problem } = await lookUp({ reply: () => new Response('', { status: 404 }) });
  expect(search).toBe('settled');
  expect(worded(problem.message)).toContain('does not answer with Jaeger’s query API');
});

test('another query’s trace is not taken', async () => {
  const reply = () => traceOf(1, [{ key: 'genie.query_id', value: 41 }]);
  expect((await lookUp({ reply, turn: { queryId: '42' } })).trace).toBeNull();
  expect((await lookUp({ reply, turn: { queryId: '41' } })).trace.foundBy).toBe('query-id');
});

test('a saved trace grows, and never shrinks', async () => {
  const attachments = {};
  const savedAfter = async (spanCount) => {
    await lookUp({ attachments, reply: () => traceOf(spanCount) });
    return attachments.trace.spans.length;
  };
  expect([await savedAfter(2), await savedAfter(5), await savedAfter(0)]).toEqual([2, 5, 5]);
});

test('a trace is saved and shown without credentials, but with its figures', async () => {
  const figures = { 'llm.usage.prompt_tokens': '812', 'rag.selected_chunk_keys': '["f-1"]' };
  const tags = Object.entries({
    ...figures,
    'http.request.header.authorization': 'hidden',
    'http.response.header.set-cookie': 'hidden',
    'http.url': 'http://root:hidden@arango:8529/files?access_token=hidden',
    'exception.message': 'bad token eyJhbGciOiJFUzI1NiJ9.hidden.hidden',
  }).map(([key, value]) => ({ key, value }));
  const attachments = {};
  const { trace } = await lookUp({ attachments, reply: () => traceOf(1, tags) });
  expect(attachments).toEqual({ trace });
  expect(JSON.stringify(trace)).not.toContain('hidden');
  expect(trace.spans[0].attributes).toMatchObject(figures);
});

test('the redaction of an export leaves a trace’s ids and times as they are', () => {
  const span = { id: '1234567890123456', parentId: '6543210987654321', service: 's', name: 'n' };
  const spans = [
    { ...span, startMs: 12_345.678, durationMs: 1_234_567, failed: false, attributes: {} },
  ];
  const found = { format: 1, traceId: '1'.repeat(32), foundBy: 'query-id', spans, omitted: 0 };
  const trace = traceSchema.parse({ ...found, startedAt: 1_798_249_812_345.678 });
  expect(redactValue(trace, new Redactor({ redact: true, words: ['query'] }))).toEqual(trace);
});

test.each([null, 'text', { format: 2 }, { format: 1, spans: [{}] }])(
  'the attachment %j is reported and left as it is',
  async (trace) => {
    const script = { monitoring, attachments: { trace }, reply: () => traceOf(1) };
    const { core, attachments } = scriptedCore({ ...script, turn: { traceId: 'ab' } });
    expect(await savedTrace(core, 'turn')).toBeNull();
    expect((await lookUpTrace(core, 'turn')).problem.code).toBe('trace-unreadable');
    expect(attachments).toEqual({ trace });
  },
);
