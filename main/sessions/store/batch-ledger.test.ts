import { expect, test } from 'vitest';
import { budgetWindowMs } from '#contract/batch';
import { storeIn } from './fixtures/stored';

const address = 'https://genie.example';

function send(store, now, rate = 2) {
  const wait = store.takeBatchSlot(address, rate, now);
  store.releaseBatchSlot(address);
  return wait;
}

test('processes share one sliding window for each address', () => {
  const app = storeIn();
  const commandLine = storeIn(app.folder);
  expect([send(app, 1000), send(commandLine, 5000)]).toEqual([null, null]);
  expect(send(app, 6000)).toEqual({ reason: 'budget', waitMs: budgetWindowMs - 5000 });
  expect(app.takeBatchSlot('https://other.example', 2, 6000)).toBeNull();
  expect(send(app, 1000 + budgetWindowMs)).toBeNull();
  expect(send(app, 1000 + budgetWindowMs)).toEqual({ reason: 'budget', waitMs: 4000 });
});

test('a slot is busy only while its process lives', () => {
  const app = storeIn();
  const commandLine = storeIn(app.folder);
  expect(commandLine.takeBatchSlot(address, 10)).toBeNull();
  app.releaseBatchSlot(address);
  expect(app.takeBatchSlot(address, 10)).toMatchObject({ reason: 'busy' });
  commandLine.close();
  expect(app.takeBatchSlot(address, 10)).toBeNull();
});

test('a clock that was set back costs one window at most', () => {
  const store = storeIn();
  send(store, 1e12, 1);
  expect(send(store, 1000, 1)).toEqual({ reason: 'budget', waitMs: budgetWindowMs });
  expect(send(store, 1000 + budgetWindowMs, 1)).toBeNull();
});
