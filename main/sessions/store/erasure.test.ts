import { expect, test } from 'vitest';
import { newSession } from '../new-session';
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
  store.editSession(session.id, { notes: 'first vvzzk' });
  store.editSession(session.id, { notes: 'second wwqqx' });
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
