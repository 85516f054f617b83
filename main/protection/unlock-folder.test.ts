import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { memoryKeychain } from '../auth/fixtures/memory-keychain';
import { documentIndex } from '../documents/index/document-index';
import { scratchFolder } from '../runtime/fixtures/scratch-folder';
import { saveAnswer, storeIn, titlesFound } from '../sessions/store/fixtures/stored';
import { Database } from '../storage/database';
import { contentOf } from '../storage/encrypt-file';
import { markEncrypted } from '../storage/encryption-mark';
import { recoveryKeyOf } from './database-key';
import { unlockFolder } from './unlock-folder';

const [key, otherKey] = ['a1'.repeat(32), 'b2'.repeat(32)];
const secret = 'zqxjv pension';

const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => [name, readFileSync(join(folder, name), 'latin1')]),
  );
const holdingSecret = (folder) =>
  Object.entries(filesIn(folder)).flatMap(([name, text]) => (text.includes('zqxjv') ? name : []));

const placesOf = (dataFolder, givenKey = undefined, { keychain } = memoryKeychain()) => ({
  dataFolder,
  keychain,
  givenKey,
});

/** As a killed console leaves it: with text that is only in the write-ahead logs. */
function plainFolder() {
  const store = storeIn();
  saveAnswer(store, { question: secret });
  const index = new Database(join(store.folder, 'documents.db'));
  index.configure();
  index.exec(`CREATE TABLE passages AS SELECT '${secret}'`);
  const folder = scratchFolder();
  cpSync(store.folder, folder, { recursive: true });
  index.close();
  return folder;
}

async function encryptedFolder() {
  const folder = plainFolder();
  await unlockFolder(placesOf(folder, key), true);
  return folder;
}

test('a store is encrypted while it is in use, and goes on saving, searching and erasing', async () => {
  const store = storeIn();
  saveAnswer(store, { question: secret });
  store.encrypt(key);
  const { session } = saveAnswer(store, { question: `${secret} again` });
  expect(titlesFound(store, { text: 'zqxjv' })).toHaveLength(2);
  expect(holdingSecret(store.folder)).toEqual([]);
  store.deleteSession(session.id);
  await store.confirmDeletion(session.id);
  store.close();

  const access = await unlockFolder(placesOf(store.folder, recoveryKeyOf(key).toUpperCase()));
  expect(titlesFound(storeIn(store.folder, access))).toEqual([secret]);
});

test('an index is encrypted while it is in use', () => {
  const path = join(scratchFolder(), 'documents.db');
  const index = documentIndex(path);
  const textId = index.beginText();
  index.encrypt(key);
  expect(index.beginText()).toBe(textId + 1);
  expect(contentOf(path)).toBe('unreadable');
});

test('a given key encrypts a new folder, and leaves a used one plain', async () => {
  const [fresh, used] = [scratchFolder(), plainFolder()];
  saveAnswer(storeIn(fresh, await unlockFolder(placesOf(fresh, key))), { question: secret });
  expect(holdingSecret(fresh)).toEqual([]);
  expect(await unlockFolder(placesOf(used, key))).toEqual({ key: null, locked: null });
});

test('a conversion that was killed is finished at the next start', async () => {
  const folder = plainFolder();
  markEncrypted(folder, key);
  writeFileSync(join(folder, 'sessions.db.encrypting'), 'half a copy');
  const access = await unlockFolder(placesOf(folder, key));
  expect(Object.keys(filesIn(folder))).toEqual(['documents.db', 'encryption.json', 'sessions.db']);
  expect(holdingSecret(folder)).toEqual([]);
  expect(titlesFound(storeIn(folder, access))).toEqual([secret]);
});

test.each([
  ['no key', 'key-missing', undefined],
  ['another key', 'key-wrong', otherKey],
  ['half a key', 'key-malformed', key.slice(32)],
])('with %s, nothing is changed and no key is made', async (_name, code, givenKey) => {
  const folder = await encryptedFolder();
  const before = filesIn(folder);
  const vault = memoryKeychain();
  const access = await unlockFolder(placesOf(folder, givenKey, vault), true);
  expect(access.locked?.code).toBe(code);

  const store = storeIn(folder, access);
  saveAnswer(store);
  expect(store.openingProblem()?.code).toBe(code);
  documentIndex(join(folder, 'documents.db'), access).beginText();
  expect(filesIn(folder)).toEqual(before);
  expect(vault.entries.size).toBe(0);
});

test('a keychain that fails to answer gets no new key, and nothing is encrypted', async () => {
  const folder = plainFolder();
  const keys = memoryKeychain();
  keys.vault.getPassword = () => Promise.reject(new Error('The collection is locked'));
  const { locked } = await unlockFolder(placesOf(folder, undefined, keys), true);
  expect([locked?.code, keys.entries.size]).toEqual(['no-keychain', 0]);
  expect(titlesFound(storeIn(folder))).toEqual([secret]);
});

test('a database that lost its mark opens with its own key, and with no other', async () => {
  const folder = await encryptedFolder();
  rmSync(join(folder, 'encryption.json'));
  expect((await unlockFolder(placesOf(folder), true)).locked?.code).toBe('key-missing');
  expect((await unlockFolder(placesOf(folder, otherKey))).locked?.code).toBe('key-wrong');
  const access = await unlockFolder(placesOf(folder, key));
  expect(titlesFound(storeIn(folder, access))).toEqual([secret]);
});
