import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { word } from '#contract/word';
import { scratchFolder } from '../../runtime/fixtures/scratch-folder';
import { Database } from '../../storage/database';
import { storeIn } from './fixtures/stored';
import { rebuildTurns } from './rebuild';

const released = join(import.meta.dirname, '../../../e2e/fixtures/format-1/data-folder');

/** The first release's own database, after `change`, with its listed sessions as that release left them. */
function upgraded(change = '') {
  const folder = scratchFolder();
  cpSync(released, folder, { recursive: true });
  const old = new DatabaseSync(join(folder, 'sessions.db'));
  old.exec(change);
  const before = old
    .prepare(
      `SELECT sessions.id, kind, notes, label, turns.id AS turnId FROM sessions JOIN turns ON session_id = sessions.id
       WHERE kind != 'suite' AND deleted_at IS NULL ORDER BY key`,
    )
    .all();
  old.close();
  const store = storeIn(folder);
  expect(store.openingProblem()).toBeNull();
  return { store, before, listed: (query) => store.listSessions({ limit: 999, ...query }) };
}

test('old labels show until they are rebuilt, and then are today’s', async () => {
  const { store, before, listed } = upgraded(
    `UPDATE turns SET label = 'Old “words”', tone = 'fault'`,
  );
  expect(store.isRebuilding()).toBe(true);
  expect(listed().map(({ label }) => label)).toEqual(
    Array.from(new Set(before.map(({ id }) => id)), () => 'Old “words”'),
  );

  await store.rebuild();
  expect(store.isRebuilding()).toBe(false);
  for (const { turnId, label } of listed()) {
    const { verdict } = store.turn(turnId);
    if (verdict.tone !== 'good') expect(label).toEqual(verdict.label);
    expect(word(label)).not.toContain('Old');
  }
  expect(await store.rebuild()).toBe(0);
});

test('a finding that the old rows lack is found after the rebuild', async () => {
  const { store, before, listed } = upgraded(`UPDATE turns SET findings = ''`);
  const [{ code }] = before.flatMap(({ turnId }) => store.turn(turnId).findings);
  expect(listed({ finding: code })).toEqual([]);
  await store.rebuild();
  expect(listed({ finding: code })).not.toEqual([]);
});

test('the rebuild takes the newest turn first, and goes on where it stopped', () => {
  const { store } = upgraded();
  store.close();
  const keys = [0, 1, 2].map(() => {
    const database = new Database(join(store.folder, 'sessions.db'));
    const chore = rebuildTurns(database);
    const key = chore.next();
    chore.perform(key);
    const newest = database.all('SELECT key FROM turns ORDER BY key DESC LIMIT 3');
    database.close();
    return newest.findIndex((row) => row.key === key);
  });
  expect(keys).toEqual([0, 1, 2]);
});

test('a looked-up query and its re-run are known to be a citizen’s', () => {
  const { listed } = upgraded();
  const citizens = listed().filter(({ fromCitizen }) => fromCitizen);
  expect(citizens.filter(({ origin }) => !origin)).toEqual([]);
  expect(listed().filter(({ origin }) => origin)).toEqual(citizens);
  const rerun = citizens.find(({ kind }) => kind === 'rerun');
  expect(rerun.origin).toEqual({
    sessionId: rerun.rerunOf,
    deploymentId: expect.any(String),
    queryId: expect.stringMatching(/^\d+$/),
    userId: null,
  });
});

test.each([
  ['The citizen rated this 2 of 5.', { rating: 2, comment: '' }],
  [
    'The citizen rated this 1 of 5. They wrote: “Trop cher 😀”',
    { rating: 1, comment: 'Trop cher 😀' },
  ],
  ['They wrote: “Slow”', { rating: null, comment: 'Slow' }],
  ['The citizen rated this 4 of 5. They wrote: “Fine” I said “no”', { rating: 4, comment: '' }],
  ['Rang twice. The citizen rated this 2 of 5.', undefined],
])('the old note %s stays, and gives the feedback %j', (notes, feedback) => {
  const { store, before } = upgraded(`UPDATE sessions SET notes = '${notes}'`);
  const lookedUp = store.session(before.find(({ kind }) => kind === 'looked-up').id);
  expect([lookedUp.notes, lookedUp.turns[0].feedback]).toEqual([notes, feedback]);
});
