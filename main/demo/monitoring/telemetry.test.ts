import { expect, test } from 'vitest';
import { demoQuestions } from '#contract/demo';
import { metricQueries } from '../../telemetry/metric-queries';
import { signedInDemo } from '../fixtures/demo-client';
import { evaluate } from './promql';

const [question] = demoQuestions;
const traceId = 'ab'.repeat(16);
const traceparent = `00-${traceId}-${'cd'.repeat(8)}-01`;
const queries = metricQueries(300);

const read = async (address, query = {}, headers = {}) =>
  (await fetch(`${address}?${new URLSearchParams(query)}`, { headers })).json();

test('an answer is traced under the caller’s trace id, and found by its query id', async () => {
  const { server, ask } = await signedInDemo();
  const { last } = await ask(question, {}, { traceparent });
  await ask(question);

  const [{ spans }] = (await read(`${server.tracesAddress}/api/traces/${traceId}`)).data;
  const span = (name) => spans.find(({ operationName }) => operationName === name);
  expect(span('POST /api/queries/stream').references[0].spanID).toBe('cd'.repeat(8));
  for (const name of ['POST /v1/embeddings', 'POST /v1/retrieval', 'chatqna.reranker_selection']) {
    expect(span(name).references[0].spanID).toBe(span('chatqna.orchestrate').spanID);
  }

  const tags = JSON.stringify({ 'genie.query_id': last.queryId });
  const found = await read(`${server.tracesAddress}/api/traces`, {
    service: 'genieai-chatqna',
    tags,
  });
  expect(found.data.map(({ traceID }) => traceID)).toEqual([traceId]);
});

test('the counter counts what was really asked', async () => {
  const { server, ask } = await signedInDemo();
  const perWindow = async (query) => {
    const { data } = await read(`${server.metricsAddress}/api/v1/query`, { query });
    return data.result.map(({ value }) => Number(value[1]));
  };
  expect(await perWindow(queries.requests)).toEqual([]);
  for (const text of [question, 'Weather on Mars', 'Weather on Venus']) await ask(text);
  server.setFault('server-error');
  await ask(question);

  expect(await perWindow(queries.requests)).toEqual([4]);
  expect(await perWindow(queries.abstentions)).toEqual([2]);
  expect(await perWindow(queries.errors)).toEqual([1]);
  expect((await fetch(`${server.metricsAddress}/api/v1/query?query=up`)).status).toBe(400);
});

test('a quantile is interpolated within its bucket, over the last five minutes', () => {
  const chats = [0.2, 0.3, 0.4, 2].map((seconds) => ({ at: 1000, seconds }));
  const median = evaluate(queries.p50, chats);
  expect([median(999), median(1000), median(1300)]).toEqual([undefined, 0.375, NaN]);
  expect(evaluate(queries.p95, chats)(1000)).toBeCloseTo(2.2);
});

test('Grafana passes queries on for its own token alone', async () => {
  const { server, tokens, ask } = await signedInDemo();
  await ask(question);
  const start = Math.ceil(Date.now() / 1000);
  const withToken = (token) =>
    read(
      `${server.grafanaAddress}/api/datasources/proxy/uid/victoriametrics/api/v1/query_range`,
      { query: queries.p50, start, end: start + 120, step: '1m' },
      { authorization: `Bearer ${token}` },
    );
  expect((await withToken(server.grafanaToken)).data.result[0].values).toHaveLength(3);
  expect(await withToken(tokens.access_token)).toEqual({ message: 'Unauthorized' });
  expect(await read(`${server.grafanaAddress}/api/health`)).toMatchObject({ database: 'ok' });
});

test('an OPEA service has statistics once it has been called', async () => {
  const { server, ask } = await signedInDemo();
  const median = async () =>
    (await read(`${server.serviceAddresses.embedding}/v1/statistics`))['opea_service@embedding']
      .p50_latency;
  expect(await median()).toBeNull();
  await ask(question);
  expect(await median()).toBeGreaterThan(0);
});

test('through Grafana a missing trace is a 500, and a search ignores its tags', async () => {
  const { server, ask } = await signedInDemo();
  await ask(question);
  const traces = `${server.grafanaAddress}/api/datasources/proxy/uid/victoriatraces/api/traces`;
  const headers = { authorization: `Bearer ${server.grafanaToken}` };
  expect((await fetch(`${traces}/${'0'.repeat(32)}`, { headers })).status).toBe(500);
  const tags = '{"genie.query_id":"another"}';
  const { data } = await read(traces, { service: 'genieai-chatqna', tags }, headers);
  expect(data[0].spans.flatMap(({ references }) => references)).toEqual([]);
  expect(await read(traces, { service: 'unknown' }, headers)).toEqual({ data: null });
});
