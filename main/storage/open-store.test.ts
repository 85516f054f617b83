import { readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { saveAnswer, storeIn, titlesFound } from '../sessions/store/fixtures/stored';

function usedStoreFile() {
  const store = storeIn();
  saveAnswer(store);
  store.close();
  return { folder: store.folder, path: join(store.folder, 'sessions.db') };
}

const setFormat = (format) => (path) => {
  const database = new DatabaseSync(path);
  database.exec(`PRAGMA user_version = ${format}`);
  database.close();
};

function overwriteMiddle(path) {
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill(0x5a, 4096, 4 * 4096));
}

test.each([
  ['from a newer version', 'store-newer', setFormat(999)],
  ['of another program', 'store-damaged', setFormat(0)],
  ['that is no database', 'store-damaged', (path) => writeFileSync(path, 'notes '.repeat(999))],
  ['that was cut short', 'store-damaged', (path) => truncateSync(path, 3 * 4096)],
  ['with overwritten pages', 'store-damaged', overwriteMiddle],
])('a file %s is told of and left alone, and answers still work', (_name, code, spoil) => {
  const { folder, path } = usedStoreFile();
  spoil(path);
  const before = readFileSync(path);

  const store = storeIn(folder);
  expect(store.openingProblem()?.code).toBe(code);
  saveAnswer(store, { question: 'for this run' });
  expect(titlesFound(store)).toEqual(['for this run']);
  store.close();
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('damage that shows later in a large file stops all writing', () => {
  const { folder, path } = usedStoreFile();
  const database = new DatabaseSync(path);
  database.exec('CREATE TABLE padding AS SELECT zeroblob(17 * 1024 * 1024)');
  database.close();
  overwriteMiddle(path);
  const before = readFileSync(path);

  const store = storeIn(folder);
  expect(() => titlesFound(store, { text: 'card' })).toThrow('damaged');
  expect(saveAnswer(store).problem?.code).toBe('store-damaged');
  expect(() => store.restoreSession('any')).toThrow('damaged');
  store.close();
  expect(readFileSync(path).equals(before)).toBe(true);
});

test.skipIf(process.platform === 'win32')('only its user can read the file', () => {
  expect(statSync(usedStoreFile().path).mode & 0o077).toBe(0);
});
