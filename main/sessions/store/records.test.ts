import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recordingOfAnswer } from '../../protocol/fixtures/recordings';
import { Database } from '../../storage/database';
import { ProcessLocks } from '../../storage/process-locks';
import { newSession } from '../new-session';
import { placeIn, saveAnswer, storeIn, titlesFound } from './fixtures/stored';
import { records } from './records';

function beginTurn(store) {
  const session = newSession({ kind: 'asked', title: 'open' });
  const place = placeIn(session);
  const { reads, ...whole } = recordingOfAnswer(['One ', 'two ', 'three']);
  const head = { ...whole, ending: null };
  store.saveTurn(session, place, { ...head, reads: [] }, 0);
  store.saveProgress(place.id, head, reads.slice(0, 1));
  store.saveProgress(place.id, head, reads.slice(1, 2));
  return place.id;
}

test('a recording comes back after a restart with every byte and time', () => {
  const first = storeIn();
  const { place, recording } = saveAnswer(first, { answer: ['é', '😀', '\u0000'] });
  first.attach(place.id, 'health', { state: 'up' });
  first.close();

  expect(storeIn(first.folder).storedTurn(place.id)).toEqual({
    ...place,
    recording,
    attachments: { health: { state: 'up' } },
  });
});

test('an open turn is interrupted only once the store that began it is gone', () => {
  const first = storeIn();
  const other = storeIn(first.folder);
  const turnId = beginTurn(first);

  first.closeAbandonedTurns();
  other.closeAbandonedTurns();
  expect(other.turn(turnId)).toMatchObject({ outcome: null, answer: 'One two ' });

  first.close();
  other.closeAbandonedTurns();
  expect(other.turn(turnId)).toMatchObject({
    outcome: 'interrupted',
    answer: 'One two ',
    timing: { totalMs: 120 },
  });
  expect(titlesFound(other, { text: 'two', outcome: 'interrupted' })).toEqual(['open']);
});

test('adding a session twice under one key gives the first, even out of the bin', async () => {
  const store = storeIn();
  const imported = () => {
    const header = newSession({ kind: 'imported', title: 'from a colleague' });
    const turn = { ...placeIn(header), recording: recordingOfAnswer('Yes.'), attachments: {} };
    return { ...header, turns: [turn] };
  };
  const { id } = await store.addSession(imported(), 'key');
  store.deleteSession(id);
  expect(await store.addSession(imported(), 'key')).toEqual({ id, added: false });
  expect(titlesFound(store)).toEqual(['from a colleague']);
});

test('a store that another program has locked is not blamed on the disk', () => {
  const path = join(storeIn().folder, 'sessions.db');
  const [database, other] = [new Database(path), new Database(path)];
  database.exec('PRAGMA busy_timeout = 0');
  const store = records(database, new ProcessLocks(null));
  other.exec('BEGIN IMMEDIATE');
  expect(saveAnswer(store).problem.code).toBe('store-busy');
  other.close();
  expect(saveAnswer(store).problem).toBeNull();
  database.close();
});
