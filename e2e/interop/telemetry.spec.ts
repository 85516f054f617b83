import { randomBytes } from 'node:crypto';
import { addDeployment, ask, connectTo, expect, test as base } from '../fixtures/signed-in';
import {
  connectSources,
  factsOf,
  figuresOf,
  metricsPanel,
  showTrace,
  spansOf,
} from '../fixtures/telemetry';
import { installTimeoutMs } from './programs/install';
import { startJaeger } from './programs/jaeger';
import { startVictoriaMetrics } from './programs/victoria-metrics';

const running = (start) => [
  async ({}, provide) => {
    const program = await start();
    await provide(program);
    await program.stop();
  },
  { timeout: installTimeoutMs },
];

const test = base.extend({
  victoriaMetrics: running(startVictoriaMetrics),
  jaeger: running(startJaeger),
});

const minuteMs = 60_000;
const bounds = [0.25, 0.5, 1, 2.5, 5, Infinity];

/**
 * What one ChatQnA process exports every 10 s, given the chats of each interval. As with
 * OpenTelemetry, a series does not exist before its first chat.
 */
function exported({ counters, fromMs, untilMs, chatsAt }) {
  const totals = new Map<string, number>();
  const add = (series, amount) => totals.set(series, (totals.get(series) ?? 0) + amount);
  const lines = [];
  for (let time = fromMs; time < untilMs; time += 10_000) {
    for (const { seconds, error = false, abstained = false } of chatsAt(time)) {
      const labels = `response_type="streaming",error="${error}",abstained="${abstained}"`;
      for (const counter of counters) add(`${counter}{${labels}}`, 1);
      for (const bound of bounds) {
        const le = bound === Infinity ? '+Inf' : bound;
        add(`genie_ai_chat_rag_latency_seconds_bucket{${labels},le="${le}"}`, +(seconds <= bound));
      }
    }
    for (const [series, total] of totals) lines.push(`${series} ${total} ${time}`);
  }
  return lines;
}

test('VictoriaMetrics answers the console’s queries with the figures that it was fed', async ({
  victoriaMetrics,
  page,
  startDeployment,
}) => {
  await addDeployment(page, { address: (await startDeployment()).origin });
  await connectSources(page, { 'Metrics address': `${victoriaMetrics.origin}/vmui/` });
  await expect(metricsPanel(page)).toContainText('has nothing from ChatQnA in this period');

  const now = Math.floor(Date.now() / minuteMs) * minuteMs;
  const ago = (minutes) => now - minutes * minuteMs;
  await victoriaMetrics.store([
    // Under the documented name: five chats in 10 s, one of them an error.
    ...exported({
      counters: ['chat_requests_total'],
      fromMs: ago(58),
      untilMs: ago(40),
      chatsAt: () => [
        ...[0.2, 0.3, 0.4, 0.7].map((seconds) => ({ seconds })),
        { seconds: 4, error: true },
      ],
    }),
    // After a restart, under both names: two chats in 10 s, one abstaining, and a single error.
    ...exported({
      counters: ['genie_ai_chat_request_total', 'chat_requests_total'],
      fromMs: ago(25),
      untilMs: ago(-10),
      chatsAt: (time) => [
        { seconds: 0.8 },
        { seconds: 0.9, abstained: true },
        ...(time === ago(12) ? [{ seconds: 0.6, error: true }] : []),
      ],
    }),
  ]);

  const period = metricsPanel(page).getByRole('combobox', { name: 'Period' });
  await period.selectOption('Last 24 hours');
  await expect(metricsPanel(page)).toContainText('Each point covers the 15 minutes');
  // 180 chats and the error, in the last 15 minutes.
  expect((await figuresOf(page, 'Requests')).at(-1)[1]).toBe('12.07');

  await period.selectOption('Last hour');
  await expect(metricsPanel(page)).toContainText('Each point covers the 5 minutes');
  const rows = [];
  for (const title of ['Latency', 'Requests', 'Errors and abstentions']) {
    rows.push(await figuresOf(page, title));
  }
  const figuresAt = (time) => {
    const label = new Date(time).toTimeString().slice(0, 5);
    return rows.flatMap((table) => table.find(([at]) => at === label)?.slice(1) ?? []);
  };
  // Of 5, rank 2.5 is three quarters into 0.25–0.5 s, and rank 4.75 three quarters into 2.5–5 s.
  expect(figuresAt(ago(45))).toEqual(['0.44 s', '4.38 s', '30', '20%', '0%']);
  expect(figuresAt(ago(30))).toEqual([]);
  // All lie in 0.5–1 s, so p95 is 0.975 s, which may round either way.
  const latency = ['0.75 s', expect.stringMatching(/^0\.9[78] s$/)];
  expect(figuresAt(ago(16))).toEqual([...latency, '12', '0%', '50%']);
  // One error and 30 abstentions in 61 chats.
  expect(figuresAt(ago(10))).toEqual([...latency, '12.2', '1.6%', '49.2%']);
  expect(figuresAt(now)).toEqual([...latency, '12', '0%', '50%']);
});

/** A chat's spans, with `beganAt` in epoch milliseconds by the server's clock. */
function chatSpans({ traceId, callerId = undefined, beganAt, queryId }) {
  const span = (id, parentId, serviceName, name, startMs, durationMs, tags = {}) => ({
    traceId,
    id: String(id).repeat(16),
    parentId: parentId ? String(parentId).repeat(16) : callerId,
    name,
    localEndpoint: { serviceName },
    timestamp: (beganAt + startMs) * 1000,
    duration: durationMs * 1000,
    tags,
  });
  return [
    span(1, null, 'genie-backend', 'POST /api/queries/stream', 0, 100_000, {
      'http.request.header.authorization': 'Bearer not-to-be-kept',
    }),
    span(2, 1, 'genieai-chatqna', 'chatqna.orchestrate', 10_000, 50_000, {
      'genie.query_id': queryId,
    }),
    span(3, 2, 'genieai-chatqna', 'POST /v1/embeddings', 12_000, 250),
    span(4, 2, 'genieai-chatqna', 'POST /v1/retrieval', 20_000, 25_000, { error: 'true' }),
    span(5, 2, 'genieai-chatqna', 'chatqna.reranker_selection', 50_000, 2, {
      'rag.selected_scores': '[0.91, 0.4]',
    }),
  ];
}

test('Jaeger answers the console’s look-ups by trace id and by query id', async ({
  jaeger,
  page,
  startDeployment,
}) => {
  const seen = [];
  const server = await startDeployment({
    pace: 0,
    onRequest: ({ headers }) => headers.traceparent && seen.push([headers.traceparent, Date.now()]),
  });
  await connectTo(page, server);
  await connectSources(page, { 'Traces address': `${jaeger.origin}/search` });
  async function askAndWait() {
    const turn = await ask(page, 'How do I register a birth?');
    const tab = await showTrace(page);
    await expect(tab).toContainText('Waiting for the trace');
    const [traceparent, beganAt] = seen.at(-1);
    const [, traceId, callerId] = traceparent.split('-');
    const [, queryId] = /query (\w+)/.exec(await turn.innerText());
    return { tab, traceId, callerId, beganAt, queryId };
  }

  await test.step('by trace id, as its spans are indexed, from a clock ten minutes ahead', async () => {
    const { tab, beganAt, ...ids } = await askAndWait();
    const spans = chatSpans({ ...ids, beganAt: beganAt + 10 * minuteMs });
    await jaeger.store(spans.slice(0, 2));
    await expect(tab).toContainText('2 spans, found by trace id');
    await jaeger.store(spans.slice(2));
    await expect(spansOf(tab)).toHaveText([
      'POST /api/queries/stream100.00 s',
      'chatqna.orchestrate50.00 s',
      'POST /v1/embeddings250 ms',
      'POST /v1/retrievalFailed25.00 s',
      'chatqna.reranker_selection2 ms',
    ]);
    await expect(tab).toContainText('The server’s clock is about 10 minutes ahead');

    // The axis is the 100 s of the first span, so a second is one per cent.
    const retrieval = spansOf(tab).nth(3);
    const track = await retrieval.locator('.span-track').boundingBox();
    const bar = await retrieval.locator('.span-bar').boundingBox();
    expect((bar.x - track.x) / track.width).toBeCloseTo(0.2);
    expect(bar.width / track.width).toBeCloseTo(0.25);
    expect(await factsOf(tab, 'chatqna.reranker_selection')).toMatchObject({
      Service: 'genieai-chatqna',
      Start: '50.00 s',
      'rag.selected_scores': '[0.91, 0.4]',
    });
    const backend = await factsOf(tab, 'POST /api/queries/stream');
    expect(backend).toMatchObject({ Service: 'genie-backend', Start: '0 ms' });
    expect(backend['http.request.header.authorization']).toMatch(/^█+$/);
  });

  await test.step('by query id, where a gateway began a trace of its own', async () => {
    const { tab, beganAt, queryId } = await askAndWait();
    const [traceId, otherId] = [randomBytes(16), randomBytes(16)].map((id) => id.toString('hex'));
    await jaeger.store([
      ...chatSpans({ traceId: otherId, beganAt: beganAt + 5000, queryId: 'another' }).slice(0, 3),
      ...chatSpans({ traceId, beganAt, queryId }),
    ]);
    await expect(tab).toContainText('5 spans, found by query id');
    await expect(tab).toContainText('The server’s clock agrees with this computer’s');
    expect(await factsOf(tab, 'chatqna.orchestrate')).toMatchObject({ 'genie.query_id': queryId });
  });
});
