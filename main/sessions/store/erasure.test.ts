import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../runtime/fixtures/scratch-folder';
import { Database } from '../../storage/database';
import { newSession } from '../new-session';
import { eraseSessionRows } from './erasure';
import { bytesOnDisk, saveAnswer, storeIn, titlesFound } from './fixtures/stored';

const dayMs = 24 * 60 * 60 * 1000;

const eraseDue = async (store, days = 0, retentionDays = null) =>
  (await store.erase({ kind: 'due', now: Date.now() + days * dayMs, retentionDays })).sessions;

test('a deleted session is hidden at once, and can be brought back until it is erased', async () => {
  const store = storeIn();
  const { session } = saveAnswer(store, { question: 'pension' });
  store.deleteSession(session.id);
  expect(titlesFound(store)).toEqual([]);
  expect(titlesFound(store, { text: 'pension' })).toEqual([]);
  expect(store.session(session.id)).toBeNull();

  expect(await eraseDue(store)).toBe(0);
  expect(store.restoreSession(session.id)).toBe(true);
  expect(titlesFound(store, { text: 'pension' })).toEqual(['pension']);

  store.deleteSession(session.id);
  await store.confirmDeletion(session.id);
  expect(store.restoreSession(session.id)).toBe(false);
});

test('erased text is in neither the file, its index nor its log, while the store is open', async () => {
  const store = storeIn();
  const others = (count) => {
    for (let index = 0; index < count; index++) saveAnswer(store, { answer: `Answer ${index}` });
  };
  others(30);
  const { session, place } = saveAnswer(store, { question: 'ΨΩΞ zqxjv', answer: '龘靐齉 kwvyq' });
  store.attach(place.id, 'trace', { question: 'jjqqz' });
  await store.editSession(session.id, { notes: 'first vvzzk' });
  await store.editSession(session.id, { notes: 'second wwqqx' });
  others(30);
  const traces = ['ΨΩΞ', 'ψωξ', 'zqxjv', '龘', '靐', 'kwvyq', 'jjqqz', 'vvzzk', 'wwqqx'];
  const left = () => traces.filter((trace) => bytesOnDisk(store.folder).includes(trace));
  expect(left()).toEqual(traces);

  store.deleteSession(session.id);
  await store.confirmDeletion(session.id);
  expect(left()).toEqual([]);
  expect(titlesFound(store, { text: 'answer', limit: 99 })).toHaveLength(60);
});

test('retention spares pinned sessions and suites; looked-up queries go after 30 days', async () => {
  const store = storeIn();
  for (const header of [
    { kind: 'asked', title: 'asked' },
    { kind: 'asked', title: 'pinned', pinned: true },
    { kind: 'looked-up', title: 'looked up' },
    { kind: 'looked-up', title: 'looked up, pinned', pinned: true },
  ]) {
    saveAnswer(store, { session: newSession(header) });
  }
  const { session: suite } = saveAnswer(store, {
    session: newSession({ kind: 'suite', title: 'suite' }),
  });

  expect(await eraseDue(store, 29)).toBe(0);
  await eraseDue(store, 31, 90);
  expect(titlesFound(store).sort()).toEqual(['asked', 'looked up, pinned', 'pinned']);
  await eraseDue(store, 91, 90);
  expect(titlesFound(store).sort()).toEqual(['looked up, pinned', 'pinned']);
  expect(store.session(suite.id)?.turns).toHaveLength(1);
});

test('a deletion is final once its process is gone, whatever the clock says', async () => {
  const window = storeIn();
  const command = storeIn(window.folder);
  const { session } = saveAnswer(window, { answer: 'zqxjv' });
  window.deleteSession(session.id);
  expect(await eraseDue(command, 1)).toBe(0);
  window.close();
  expect(await eraseDue(command, -1)).toBe(1);
  expect(bytesOnDisk(command.folder).includes('zqxjv')).toBe(false);
});

test('a log that a kill left behind loses its erased text at the next start', async () => {
  const store = storeIn();
  const { session } = saveAnswer(store, { answer: 'zqxjv' });
  const killedEraser = new Database(join(store.folder, 'sessions.db'));
  killedEraser.exec('PRAGMA secure_delete = ON');
  eraseSessionRows(killedEraser, session.id);
  const killed = scratchFolder();
  cpSync(store.folder, killed, { recursive: true });
  killedEraser.close();
  expect(bytesOnDisk(killed).includes('zqxjv')).toBe(true);

  await eraseDue(storeIn(killed));
  expect(bytesOnDisk(killed).includes('zqxjv')).toBe(false);
});

function lookUp(store, title, userId = `https://genie.example/auth#${title}`) {
  const origin = { sessionId: title, deploymentId: 'production', queryId: '7', userId };
  const save = (header) => saveAnswer(store, { session: newSession({ origin, ...header }) });
  save({ id: title, kind: 'looked-up', title });
  return (name, header) => save({ id: name, kind: 'rerun', title: name, ...header });
}

test('copies expire with a citizen’s query, however new they are, unless they are pinned', async () => {
  const store = storeIn();
  const copy = lookUp(store, 'query');
  const copyOfPinned = lookUp(store, 'pinned query');
  await store.editSession('pinned query', { pinned: true });
  vi.setSystemTime(Date.now() + 29 * dayMs);
  onTestFinished(() => vi.useRealTimers());
  copy('re-run');
  copy('pinned re-run', { pinned: true });
  copy('baseline', { kind: 'suite' });
  copyOfPinned('its re-run');

  await eraseDue(store, 2);
  expect(titlesFound(store).sort()).toEqual(['its re-run', 'pinned query', 'pinned re-run']);
  expect(store.session('baseline')).not.toBeNull();

  await store.editSession('pinned re-run', { pinned: false });
  await eraseDue(store, 31);
  expect(titlesFound(store).sort()).toEqual(['its re-run', 'pinned query']);
});

test.each(['5f2c', 'https://genie.example/auth#5f2c'])(
  'erasing the citizen %s overrides pins, and spares a citizen whose id ends alike',
  async (userId) => {
    const store = storeIn();
    const copy = lookUp(store, '5f2c');
    copy('pinned re-run', { pinned: true });
    copy('baseline', { kind: 'suite' });
    lookUp(store, '05f2c');
    expect(await store.erase({ kind: 'citizen', userId })).toMatchObject({ sessions: 3 });
    expect(titlesFound(store)).toEqual(['05f2c']);
    expect(bytesOnDisk(store.folder).includes('#5f2c')).toBe(false);
  },
);

test('an answer that was streaming when its citizen was erased does not bring the session back', async () => {
  const store = storeIn();
  const { session, place, recording } = lookUp(store, '5f2c')('re-run');
  await store.erase({ kind: 'citizen', userId: '5f2c' });
  store.saveTurn(session, place, recording, 0, { savedBefore: true });
  expect(titlesFound(store)).toEqual([]);
});

test('a preview counts what the erasure then removes, and changes nothing', async () => {
  const store = storeIn();
  const copy = lookUp(store, '5f2c');
  const { place } = copy('pinned re-run', { pinned: true });
  await store.pinToSuite(await store.createSuite('Fees'), place.id);
  copy('deleted re-run');
  store.deleteSession('deleted re-run');
  lookUp(store, 'another citizen');
  lookUp(store, 'saved by the first release', null);
  const order = { kind: 'citizen', userId: '5f2c' };
  const counts = (holdings) => holdings.filter(({ count }) => count).map((h) => [h.kind, h.count]);
  const before = store.holdings(null);

  expect(counts(store.previewErasure(order))).toEqual([
    ['looked-up-sessions', 1],
    ['reruns', 2],
    ['suite-answers', 1],
    ['suite-questions', 1],
  ]);
  expect(store.holdings(null)).toEqual(before);
  expect(titlesFound(store, { text: 'renew' })).toHaveLength(4);
  expect(store.countWithoutUserId()).toBe(1);

  await store.erase(order);
  expect(counts(store.holdings(null))).toEqual([['looked-up-sessions', 2]]);
  expect(store.previewErasure(order)).toEqual([]);
});
