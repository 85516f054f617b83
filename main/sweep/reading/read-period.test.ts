import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { dayMs } from '#contract/sweep';
import { storedRow } from '../fixtures/inspector';
import { sweepOver } from '../fixtures/swept';

const now = Date.now();
const period = { since: now - 20 * dayMs, until: now };
const spread = (count, from = 0) =>
  range(count).map((index) => storedRow(from + index, period.since + (index * 20 * dayMs) / count));

async function read(sweep) {
  const problem = await sweep.read(period);
  const { answers, isWhole } = await sweep.summary(period);
  return { problem: problem?.code, answers, isWhole };
}

test('each query counts once, through crowded instants, arrivals and a 429', async () => {
  const crowds = range(460).map((index) =>
    storedRow(`tie${index}`, now - (index < 340 ? 5 : 9) * dayMs),
  );
  const outside = [storedRow('early', period.since - 1), storedRow('late', period.until)];
  const { sweep, server } = sweepOver([
    ...spread(400),
    ...crowds,
    ...outside,
    storedRow('last', now - 1),
  ]);
  server.shufflesTies = true;
  server.before = (call) => {
    if (call === 4)
      server.add([storedRow('behind', now - dayMs), storedRow('ahead', now - 19 * dayMs)]);
    if (call === 6) return Response.json({}, { status: 429, headers: { 'retry-after': '1' } });
  };
  expect(await read(sweep)).toEqual({ answers: 863, isWhole: true });
});

test('times in other spellings lose no query', async () => {
  const odd = spread(350).map((row, index) => ({
    ...row,
    timestamp: row.timestamp.replace(/\.\d+Z/, ['Z', '+03:00', '-05:00'][index % 3]),
  }));
  expect(await read(sweepOver(odd.slice(20, -20)).sweep)).toEqual({ answers: 310, isWhole: true });
});

test('a later sweep fetches the last days and what is new, and nothing else', async () => {
  const { sweep, server } = sweepOver(spread(1000));
  await sweep.read(period);
  server.rows.at(-50).userFeedback = { rating: 1, comment: null };
  server.rows.pop();
  server.listed = 0;
  expect(await read(sweep)).toEqual({ answers: 999, isWhole: true });
  expect(server.listed).toBeLessThan(160);
  expect((await sweep.summary(period)).problems).toMatchObject([{ code: 'low-rating', count: 1 }]);

  server.add([storedRow('slow clock', now - 15 * dayMs)]);
  server.listed = 0;
  expect(await read(sweep)).toEqual({ answers: 1000, isWhole: true });
  expect(server.listed).toBeLessThan(450);
});

test('an outage or a stop leaves a partial sweep, which the next goes on from', async () => {
  const { sweep, server } = sweepOver(spread(1000));
  server.before = (call) => (call > 7 ? Response.json({}, { status: 503 }) : undefined);
  expect(await read(sweep)).toEqual({ problem: expect.any(String), answers: 595, isWhole: false });

  server.calls = 0;
  server.before = (call) => void (call === 2 && sweep.stop());
  expect(await read(sweep)).toMatchObject({ problem: undefined, isWhole: false });

  server.listed = 0;
  expect(await read(sweep)).toEqual({ answers: 1000, isWhole: true });
  expect(server.listed).toBeLessThan(600);
});

test('queries that are counted but never listed make it partial, and too many are refused at once', async () => {
  const { sweep, server } = sweepOver([]);
  const counting = (total) => () => Response.json({ data: { queries: [], pagination: { total } } });
  server.before = counting(3);
  expect(await read(sweep)).toEqual({ problem: 'sweep-incomplete', answers: 0, isWhole: false });

  server.before = counting(250_001);
  server.calls = 0;
  expect(worded(await sweep.read(period)).message).toContain('limit of 250,000');
  expect(server.calls).toBe(1);
});
