import { expect, test } from 'vitest';
import { alignClocks } from './align-clocks';

const sentAt = 1_800_000_000_000;
const turn = {
  startedAt: sentAt,
  timing: { headersMs: 80, firstTextMs: 900, totalMs: 3000 },
  request: { headers: { traceparent: '00-abc-ours-01' } },
};
const traceAt = (afterMs, spans = [{ parentId: 'ours', startMs: 0 }]) => ({
  startedAt: sentAt + afterMs,
  spans,
});

test('timestamps between the request and its reply are taken as they are', () => {
  expect(alignClocks(traceAt(30), turn)).toEqual({ by: 'clocks', shiftMs: 30, withinMs: 80 });
});

test.each([-50, 200, 3_600_000])('a server %i ms off is drawn from the sending', (offMs) => {
  expect(alignClocks(traceAt(offMs), turn)).toEqual({
    by: 'request',
    shiftMs: -0,
    withinMs: 80,
    serverAheadMs: offMs,
  });
});

test('without the receiving span, the server may have begun until the first text', () => {
  const trace = traceAt(200, [{ parentId: 'backend', startMs: 0 }]);
  expect(alignClocks(trace, turn)).toEqual({ by: 'clocks', shiftMs: 200, withinMs: 900 });
});

test('a request repeated after a 401 does not pass for a wrong clock', () => {
  const attempts = [0, 520].map((startMs) => ({ parentId: 'ours', startMs }));
  expect(alignClocks(traceAt(-500, attempts), turn)).toMatchObject({ by: 'clocks', shiftMs: -500 });
});

test('a turn without times gives nothing to align with', () => {
  expect(alignClocks(traceAt(30), { ...turn, timing: null }).by).toBe('nothing');
});
