import { expect, test } from 'vitest';
import { budgetWindowMs } from '#contract/batch';
import { storeIn } from '../../sessions/store/fixtures/stored';

const address = 'https://genie.example';
const hour = 3_600_000;
const at = (ms) => ({ wall: 1e12 + ms, steady: 1e8 + ms });
const question = { kind: 'question', fileCalls: 1, rate: 2 };
const read = { kind: 'read', fileCalls: 0, rate: 300 };

function send({ pacing }, now, wanted = question) {
  const wait = pacing.takeSlot(address, wanted, now);
  pacing.releaseQuestion(address, wanted.fileCalls);
  return wait;
}

test('processes share one sliding window for each address', () => {
  const app = storeIn();
  const commandLine = storeIn(app.folder);
  expect([send(app, at(1000)), send(commandLine, at(5000))]).toEqual([null, null]);
  expect(send(app, at(6000))).toEqual({ reason: 'budget', waitMs: budgetWindowMs - 5000 });
  expect(app.pacing.takeSlot('https://other.example', question, at(6000))).toBeNull();
  expect(send(app, at(1000 + budgetWindowMs))).toBeNull();
  expect(send(app, at(1000 + budgetWindowMs))).toEqual({ reason: 'budget', waitMs: 4000 });
});

test('a question keeps other questions waiting only while its process lives', () => {
  const app = storeIn();
  const commandLine = storeIn(app.folder);
  expect(commandLine.pacing.takeSlot(address, question)).toBeNull();
  app.pacing.releaseQuestion(address, 1);
  expect(app.pacing.takeSlot(address, question)).toMatchObject({ reason: 'busy' });
  expect(app.pacing.takeSlot(address, read)).toBeNull();
  commandLine.close();
  expect(app.pacing.takeSlot(address, question)).toBeNull();
});

test('a clock that was set back stretches no wait', () => {
  const store = storeIn();
  const setBack = (ms) => ({ ...at(ms), wall: at(ms).wall - hour });
  store.pacing.hold(address, 3000, at(0));
  expect(send(store, setBack(1000))).toEqual({ reason: 'rate-limited', waitMs: 2000 });
  expect(send(store, setBack(3000))).toBeNull();
});

test('a wait outlasts a restart of the computer, and ends on time', () => {
  const store = storeIn();
  store.pacing.hold(address, 60_000, at(0));
  expect(send(store, { ...at(50_000), steady: 5 })).toMatchObject({ waitMs: 10_000 });
  expect(send(store, { ...at(hour), steady: at(0).steady })).toBeNull();
});

test('reading stays under a third of Kong’s limit for a minute', () => {
  const store = storeIn();
  let sent = 0;
  while (!send(store, at(sent), read)) sent++;
  expect(sent).toBe(333);
  expect(send(store, at(1000), read)).toEqual({ reason: 'gateway-limit', waitMs: 59_000 });
});
