import { expect, test, vi } from 'vitest';
import { memoryKeychain } from './fixtures/memory-keychain';
import { keychainService, secretName } from './keychain';

const [older, newer] = ['a'.repeat(8192), 'é'.repeat(3000)];

test.each(['', 'short', 'x'.repeat(2559), 'x'.repeat(2560), older, newer])(
  'keeps a secret whole, and leaves nothing of the one before (%#)',
  async (secret) => {
    const { keychain, entries } = memoryKeychain();
    await keychain.set('name', 'z'.repeat(20_000));
    await keychain.set('name', secret);
    expect(await keychain.get('name')).toBe(secret);
    expect(entries.size).toBeLessThanOrEqual(6);
    await keychain.delete('name');
    expect(entries.size).toBe(0);
  },
);

test('a write that fails halfway leaves the old secret', async () => {
  const { keychain, vault } = memoryKeychain();
  await keychain.set('name', older);
  const write = vault.setPassword;
  vault.setPassword = vi.fn().mockImplementationOnce(write).mockRejectedValue(new Error('locked'));
  await expect(keychain.set('name', newer)).rejects.toMatchObject({
    problem: { code: 'no-keychain' },
  });
  expect(await keychain.get('name')).toBe(older);
});

test('a read that a write overtakes gives the new secret', async () => {
  const { keychain, vault } = memoryKeychain();
  await keychain.set('name', older);
  const read = vault.getPassword;
  vault.getPassword = vi.fn(read).mockImplementationOnce(async (...entry) => {
    const head = await read(...entry);
    await keychain.set('name', newer);
    return head;
  });
  expect(await keychain.get('name')).toBe(newer);
});

test('deletes all of one deployment’s secrets, and no other’s', async () => {
  const { keychain, entries } = memoryKeychain();
  await keychain.set(secretName('one', 'sign-in'), older);
  await keychain.set(secretName('one', 'grafana'), 'token');
  await keychain.set(secretName('one-more', 'sign-in'), 'kept');
  await keychain.deleteAllOf('one');
  expect([...entries.keys()]).toEqual(['one-more/sign-in']);
});

test('reads entries as format 1 names and splits them', async () => {
  const { keychain, entries } = memoryKeychain();
  entries.set('one/sign-in', '=whole');
  entries.set('two/sign-in', 'label 2');
  entries.set('two/sign-in#label.0', 'aW4gcG');
  entries.set('two/sign-in#label.1', 'FydHM=');
  expect(await keychain.get(secretName('one', 'sign-in'))).toBe('whole');
  expect(await keychain.get(secretName('two', 'sign-in'))).toBe('in parts');
});

test.runIf(process.platform !== 'win32')('names its service after the data folder', () => {
  expect(keychainService('/data')).toBe('GENIE Console bd47413b5c03dfc6');
});
