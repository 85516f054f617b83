import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../runtime/fixtures/scratch-folder';
import { storedFeatures } from '../stored-features';
import { Database } from './database';
import { plainFolder } from './encryption-mark';
import { glanceAtStore } from './glance';
import { migrationSteps, newestFormat } from './migrate';
import { openStore } from './open-store';

const countSessions = (database) => database.count('sessions');
const encrypted = { key: 'ab'.repeat(32), locked: null };

function storeIn(access) {
  const folder = scratchFolder();
  openStore(folder, storedFeatures, access).close();
  return folder;
}

test('the newest format is the one that the migrations make', () => {
  expect(migrationSteps(Object.values(storedFeatures))).toHaveLength(newestFormat);
});

test.each([plainFolder, encrypted])('a store of today is read, with key $key', (access) => {
  expect(glanceAtStore(storeIn(access), access, countSessions)).toBe(0);
});

test('a missing store is not made', () => {
  const folder = scratchFolder();
  expect(glanceAtStore(folder, plainFolder, countSessions)).toBeNull();
  expect(existsSync(join(folder, 'sessions.db'))).toBe(false);
});

const setFormat = (format) => (path) => {
  const database = new Database(path);
  database.exec(`PRAGMA user_version = ${format}`);
  database.close();
};

test.each([
  ['an older', setFormat(newestFormat - 1)],
  ['a newer', setFormat(newestFormat + 1)],
  ['a damaged', (path) => writeFileSync(path, 'no database at all')],
])('%s store gives nothing, and stays as it is', (_kind, change) => {
  const folder = storeIn(plainFolder);
  const path = join(folder, 'sessions.db');
  change(path);
  const before = readFileSync(path);
  expect(glanceAtStore(folder, plainFolder, countSessions)).toBeNull();
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('an encrypted store gives nothing without its key', () => {
  expect(glanceAtStore(storeIn(encrypted), plainFolder, countSessions)).toBeNull();
});
