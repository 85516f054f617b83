import { expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { refuse } from '#contract/problem';
import { knownLine } from '../products/genie/log-patterns';
import { withExportedLogs } from './exported-logs';
import { fetchLogs, searchOutage } from './fetch-logs';
import { lookUpLogs } from './turn-logs';

const startedAt = Date.parse('2026-11-02T23:59:58Z');
const [ours, theirs] = ['a1'.repeat(16), 'b2'.repeat(16)];
const turn = {
  startedAt,
  timing: { totalMs: 4000 },
  traceId: ours,
  queryId: '7',
  response: null,
  deploymentId: 'd',
};
const failure = 'Error during similarity search: timed out';

const olderRow = (seconds, message) => {
  const [date, time] = new Date(startedAt + seconds * 1000).toISOString().split(/[T.]/);
  return { date, time, level: 'INFO', service: 'backend', message };
};
const row = (seconds, message, fields = {}) => ({
  ...olderRow(seconds, message),
  timestamp: new Date(startedAt + seconds * 1000).toISOString(),
  fields,
});

/** `routes` gives each path a function of its query. Any other path is a 404. */
const serving = (routes, product = 'genie') => ({
  deployment: { id: 'd', name: 'Production', product },
  async getJson(address, schema) {
    const { pathname, searchParams } = new URL(address, 'http://genie.example');
    const route =
      routes[pathname.replace('/api/admin', '')] ?? (() => refuse('not-found', '404', ''));
    return schema.parse(route(Object.fromEntries(searchParams)));
  },
});

const newest = (rows) =>
  serving({
    '/logs': ({ start, end, q = '', limit }) => {
      const found = rows.filter(
        ({ timestamp, message }) => timestamp >= start && timestamp <= end && message.includes(q),
      );
      return { logs: found.slice(0, limit), total: found.length, limit: Number(limit) };
    },
  });

const joined = ({ lines }) => lines.map(({ message, joinedBy }) => `${message} ${joinedBy}`);

test('lines are sorted, joined by id where they can be, and dropped if they are another turn’s', async () => {
  const rows = [
    row(3, 'stored', { queryId: 7 }),
    row(1, 'traced', { trace_id: ours }),
    row(2, `trace_id=${ours.toUpperCase()}`),
    row(2, 'bare', { traceId: '0'.repeat(32) }),
    row(2, 'other trace', { trace_id: theirs }),
    row(2, 'other query', { queryId: '8' }),
    row(60, 'later'),
  ];
  expect(joined(await fetchLogs(turn, newest(rows)))).toEqual([
    'traced id',
    `trace_id=${ours.toUpperCase()} id`,
    'bare time',
    'stored id',
  ]);
});

test.each([
  ['in its trace', turn, [row(1, failure, { trace_id: ours })], { joinedBy: 'trace' }],
  ['with no id', turn, [row(1, failure)], { joinedBy: 'time' }],
  [
    'where its own trace is never seen',
    turn,
    [row(1, failure, { trace_id: theirs })],
    { joinedBy: 'time' },
  ],
  [
    'in another trace',
    turn,
    [row(1, failure, { trace_id: theirs }), row(1, 'No documents found.', { trace_id: ours })],
    null,
  ],
  ['a minute before', turn, [row(-60, failure)], null],
  [
    'in the trace of its stored query',
    { ...turn, traceId: null },
    [row(0, 'created', { queryId: '7', trace_id: theirs }), row(1, failure, { trace_id: theirs })],
    { joinedBy: 'trace' },
  ],
  [
    'behind a thousand other lines',
    turn,
    [...Array.from({ length: 1200 }, () => row(0, 'GET /')), row(1, failure)],
    { joinedBy: 'time' },
  ],
  [
    'on a server whose clock is ahead',
    {
      ...turn,
      response: { atMs: 0, headers: { date: new Date(startedAt + 300_000).toUTCString() } },
    },
    [row(301, failure)],
    { joinedBy: 'time' },
  ],
])('a failed search %s', async (_, asked, rows, outage) => {
  expect(await searchOutage(asked, newest(rows))).toEqual(outage);
});

test.each([
  ['has no route for instants', {}],
  ['has one that ignores them', { '/logs': () => ({ logs: [olderRow(9000, 'today')], total: 1 }) }],
  ['has one that finds nothing', { '/logs': () => ({ logs: [], total: 0 }) }],
])('an older release that %s is searched by the days of the turn', async (_, routes) => {
  function search(query) {
    expect(query).toEqual({ dateRange: 'custom', startDate: '2026-11-02', endDate: '2026-11-03' });
    return { logs: [olderRow(3, 'after midnight'), olderRow(-900, 'earlier'), null, {}], total: 4 };
  }
  const logs = await fetchLogs(turn, serving({ ...routes, '/logs/search': search }));
  expect(logs).toMatchObject({ backendOnly: true, partial: false });
  expect(joined(logs)).toEqual(['after midnight time']);
});

test.each([
  ['the role', turn, serving({ '/logs': () => refuse('forbidden', '403', '') }), 'role “admin”'],
  ['the route', turn, serving({}), 'has no route'],
  ['a backend', turn, serving({}, 'opea'), 'has no route'],
  ['a time', { ...turn, startedAt: null }, newest([]), 'does not say when'],
])('without %s, it says so', async (_, asked, from, words) => {
  await expect(fetchLogs(asked, from)).rejects.toThrow(words);
});

test('saved lines hold no token, outlive the server’s, and are exported only where known', async () => {
  const rows = [
    row(1, `Amina asked. ${failure}`),
    row(2, 'Authorization: Bearer abcdef0123456789abcdef'),
  ];
  const attachments = {};
  const parts = {
    store: {
      sessions: {
        attachments: () => attachments,
        attach: (_, name, value) => (attachments[name] = value),
      },
    },
    turns: { turn: () => turn },
    deployments: { list: () => [{ id: 'd' }], connect: () => newest(rows) },
  };
  const first = await lookUpLogs(parts, 'turn', false);
  expect(first.logs.lines.map(({ meaning }) => meaning?.tone)).toEqual(['fault', undefined]);
  expect(JSON.stringify(attachments)).not.toContain('abcdef0123');
  rows.length = 0;
  expect(await lookUpLogs(parts, 'turn', true)).toEqual(first);
  expect(joined(withExportedLogs(attachments).logs)).toEqual([`${failure} time`]);
  expect(withExportedLogs({ logs: ['Amina asked.'] })).toEqual({});
});

const decision = (reranker, kept, found) =>
  `Grounding decision: is_grounded=True (reranker_present=${reranker}, rerank_verdict=${kept}, retriever_docs=${found})`;

test.each([
  [decision('True', 3, 20), 'kept 3 of 20 passages'],
  [decision('False', 0, 0), 'No passage reached the model'],
  [decision('False', 0, 4), '4 passages went to the model'],
  ['forcing is_grounded=False', 'none of their files'],
  ['Failed to fetch metadata for file ID f.1. HTTP Status: 404', 'has no file f.1. It was deleted'],
  [
    'Failed to fetch metadata for file ID f1. HTTP Status: 502',
    'failed to give the record of file f1 (502)',
  ],
  ['Document ID c/9 mapped to File ID f1.', 'file f1 was kept'],
  ['Abstaining: reranker input too long', 'too long for the reranker'],
  ['LLM stream frame carried an upstream error', 'model failed'],
  [
    "Extraction summary — graph=G, dense=4, bm25=2, fused=5, labels=['Identity'], filter_strategy=OR",
    "5 in all, with the filter 'Identity'",
  ],
  [
    'Extraction summary — graph=G, dense=4, bm25=2, fused=5, labels=[], filter_strategy=AND',
    'no filter',
  ],
  ['Found 1 documents.', 'returned 1 passage.'],
  ['No documents found.', 'returned no passage'],
  [failure, 'The search failed'],
  ['QueryService.stream_complete', 'stored the answer'],
])('%s is put in plain words, also inside JSON', (message, words) => {
  for (const line of [`[INFO] ${message}`, JSON.stringify({ msg: message, user: 'amina' })]) {
    expect(knownLine(line).matched).toBe(message);
    expect(worded(knownLine(line).words)).toContain(words);
  }
});
