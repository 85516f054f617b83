import { expect, test } from 'vitest';
import { Database } from './database';
import { formatOf, migrate } from './migrate';

const first = `CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept')`;
const second = `ALTER TABLE notes ADD COLUMN tag DEFAULT 'none'`;

test('runs just the steps that a file lacks', () => {
  const database = new Database(':memory:');
  migrate(database, [first]);
  migrate(database, [first, second]);
  migrate(database, [first, second]);
  expect(formatOf(database)).toBe(2);
  expect(database.all('SELECT * FROM notes')).toEqual([{ text: 'kept', tag: 'none' }]);
});

test('a step that fails undoes the steps before it', () => {
  const database = new Database(':memory:');
  migrate(database, [first]);
  expect(() => migrate(database, [first, second, 'DROP TABLE missing'])).toThrow('missing');
  expect(formatOf(database)).toBe(1);
  expect(database.all('SELECT * FROM notes')).toEqual([{ text: 'kept' }]);
});
