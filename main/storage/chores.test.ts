import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../runtime/fixtures/scratch-folder';
import { eachOf, inSlices } from './chores';
import { openDatabase } from './open-database';

/** Two connections to one file, and chores whose every item takes a whole slice. */
function slowChores() {
  const path = join(scratchFolder(), 'sessions.db');
  const [database, other] = [0, 1].map(() => openDatabase(path, ['CREATE TABLE log (entry TEXT)']));
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => {
    clock.mockRestore();
    for (const each of [database, other]) if (each.isOpen) each.close();
  });
  const write = (to, entry) => to.run('INSERT INTO log VALUES (:entry)', { entry });
  const work = (...items) =>
    inSlices(
      database,
      eachOf(items, (entry) => {
        write(database, entry);
        now += 40;
      }),
    );
  const entries = () => other.all('SELECT entry FROM log').map(({ entry }) => entry);
  return { database, work, write: (entry) => write(other, entry), entries };
}

const firstSlice = () => new Promise(setImmediate);

test('another process can write between two slices, even while two chores run', async () => {
  const { work, write, entries } = slowChores();
  const done = Promise.all([work('a', 'b'), work('A', 'B')]);
  await firstSlice();
  write('other');
  expect(await done).toEqual([2, 2]);
  expect(entries()).toEqual(['a', 'other', 'A', 'b', 'B']);
});

test('closing the database ends a chore, and keeps what it had done', async () => {
  const { database, work, entries } = slowChores();
  const done = work('a', 'b');
  await firstSlice();
  database.close();
  expect(await done).toBe(1);
  expect(entries()).toEqual(['a']);
});
