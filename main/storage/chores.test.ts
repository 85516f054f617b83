import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../runtime/fixtures/scratch-folder';
import { eachOf, inSlices } from './chores';
import { openDatabase } from './open-database';

/** Two connections to one file, and a chore whose every item takes a whole slice. */
function slowChore() {
  const path = join(scratchFolder(), 'sessions.db');
  const [database, other] = [0, 1].map(() => openDatabase(path, ['CREATE TABLE log (entry TEXT)']));
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => {
    clock.mockRestore();
    for (const each of [database, other]) if (each.isOpen) each.close();
  });
  const write = (to, entry) => to.run('INSERT INTO log VALUES (:entry)', { entry });
  const chore = eachOf(['a', 'b', 'c'], (entry) => {
    write(database, entry);
    now += 1000;
  });
  const entries = () => other.all('SELECT entry FROM log').map(({ entry }) => entry);
  return {
    database,
    done: inSlices(database, chore),
    write: (entry) => write(other, entry),
    entries,
  };
}

test('another process can write between two slices', async () => {
  const { done, write, entries } = slowChore();
  write('other');
  expect(await done).toBe(3);
  expect(entries()).toEqual(['a', 'other', 'b', 'c']);
});

test('closing the database ends a chore, and keeps what it had done', async () => {
  const { database, done, entries } = slowChore();
  database.close();
  expect(await done).toBe(1);
  expect(entries()).toEqual(['a']);
});
