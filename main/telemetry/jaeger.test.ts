import { expect, test } from 'vitest';
import { scriptedCore } from './fixtures/scripted-core';
import { lookUpTrace } from './turn-trace';

const askedAt = Date.now() - 60_000;

/** A citizen's trace each `everyMs`, for an hour either side of the question. */
const traffic = (everyMs, clockAheadMs = 0) =>
  Array.from({ length: 7_200_000 / everyMs }, (_, index) => {
    const offset = index * everyMs - 3_600_000;
    return { id: `t${index}`, queryId: `${offset}`, at: askedAt + offset + clockAheadMs };
  });

function traceOf({ id, queryId, at }, whole) {
  const span = { operationName: 'work', startTime: at * 1000, duration: 1, processID: 'p' };
  const references = whole ? [{ refType: 'CHILD_OF', spanID: 'root' }] : undefined;
  const tags = [{ key: 'genie.query_id', value: queryId }];
  const spans = [
    { ...span, spanID: 'root', tags },
    { ...span, spanID: 'child', references },
  ];
  return { traceID: id, spans, processes: {} };
}

const tempoProxy =
  (traces, failure = 'HTTP 404: trace not found') =>
  ({ pathname, searchParams }) => {
    if (pathname === '/api/services') return Response.json({ data: ['genieai-chatqna'] });
    if (pathname !== '/api/traces') {
      const found = traces.find(({ id }) => pathname.endsWith(`/${id}`));
      return found
        ? Response.json({ data: [traceOf(found, true)] })
        : Response.json({ error: failure }, { status: 500 });
    }
    const [start, end, limit] = ['start', 'end', 'limit'].map((name) =>
      Number(searchParams.get(name)),
    );
    const hits = traces.filter(({ at }) => at * 1000 >= start && at * 1000 <= end).slice(-limit);
    return Response.json({ data: hits.length > 0 ? hits.map((hit) => traceOf(hit, false)) : null });
  };

async function lookUp(reply, turn) {
  const monitoring = { tracesAddress: 'http://127.0.0.1:1' };
  const { core, requests } = scriptedCore({
    monitoring,
    reply,
    turn: { startedAt: askedAt, ...turn },
  });
  return { ...(await lookUpTrace(core, 'turn')), requests };
}

test('a 500 that quotes a 404 is a trace that is still to come', async () => {
  const { problem, search } = await lookUp(tempoProxy([]), { traceId: 'ab' });
  expect({ problem, search }).toEqual({ problem: undefined, search: 'waiting' });
});

test('any other 500 is a problem', async () => {
  const { problem } = await lookUp(tempoProxy([], 'connection refused'), { traceId: 'ab' });
  expect(problem.code).toBe('server-error');
});

test.each([
  ['a quiet hour', 60_000, 0],
  ['five questions a second', 200, 0],
  ['a clock that is four minutes off', 10_000, -240_000],
])(
  'a query’s whole trace is found by a search that ignores tags, with %s',
  async (_, everyMs, aheadMs) => {
    const { trace } = await lookUp(tempoProxy(traffic(everyMs, aheadMs)), { queryId: '0' });
    expect(trace.spans.find(({ id }) => id === 'root').attributes['genie.query_id']).toBe('0');
    expect(trace.spans.find(({ id }) => id === 'child').parentId).toBe('root');
  },
);

test('a search that gives up says so, and not that there is no trace', async () => {
  const { problem, requests } = await lookUp(tempoProxy(traffic(1000)), { queryId: 'absent' });
  expect(problem.code).toBe('too-many-traces');
  expect(requests).toHaveLength(12);
});
