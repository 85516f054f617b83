import { expect, it } from 'vitest';
import { historyInMemory } from '../fixtures/watched-deployment';

const start = Date.UTC(2026, 5, 1, 9);
const sample = (state, latencyMs = null) => [{ service: 'backend', state, latencyMs }];

it('gives a bar the worst state and the mean latency of its time, and leaves gaps empty', () => {
  const history = historyInMemory();
  history.saveHealth('a', start, sample('up', 10));
  history.saveHealth('a', start + 30_000, sample('down'));
  history.saveHealth('a', start + 90_000, sample('up', 30));
  history.saveHealth('b', start + 60_000, sample('slow', 9000));
  const barsOver = (minutes) =>
    history.healthHistory('a', minutes, start + 95_000).services[0].bars;

  expect(
    barsOver(20)
      .slice(-4)
      .map((bar) => bar?.state),
  ).toEqual(['up', 'down', undefined, 'up']);
  expect(barsOver(240).at(-1)).toEqual({ state: 'down', latencyMs: 20 });
});

it('keeps a day', () => {
  const history = historyInMemory();
  history.saveHealth('a', start, sample('up'));
  history.saveHealth('b', start + 25 * 3_600_000, sample('up'));
  expect(history.healthHistory('a', 20, start).services).toEqual([]);
});

it('forgets one deployment, and no other', () => {
  const history = historyInMemory();
  for (const id of ['a', 'b']) history.saveHealth(id, start, sample('up'));
  history.forgetHealth('a');
  expect(['a', 'b'].map((id) => history.healthHistory(id, 20, start).services.length)).toEqual([
    0, 1,
  ]);
});
