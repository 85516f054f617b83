import { existsSync, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import keytar from 'keytar';
import { keychainService } from '../main/auth/keychain';
import { expectAccessible } from './fixtures/accessibility';
import { runCommand, startCommand } from './fixtures/command-line';
import { filesFolder, restoreDataFolder } from './fixtures/format-1/restore';
import { pressByKeyboard } from './fixtures/keyboard';
import { button } from './fixtures/locators';
import { filesHolding, keychainEntries } from './fixtures/outside';
import { expect, showScreen, test, tryDemo } from './fixtures/test';

const plainText = ['SQLite format 3', 'identity card'];
const databasesHolding = (folder) =>
  filesHolding(folder, plainText).filter((path) => !path.includes('chromium'));

const sessionsIn = (folder, env = {}) => runCommand(folder, ['sessions', '--json'], env);

test('the folder is encrypted when a deployment is connected, and recovered with the key', async ({
  launch,
  scratch,
  startDeployment,
}) => {
  const dataFolder = scratch();
  const first = await launch({ dataFolder });
  await tryDemo(first.page);
  const refused = await runCommand(dataFolder, ['data', 'encrypt']);
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('another console')]);

  await showScreen(first.page, 'Settings');
  await button(first.page, 'Connect a deployment').click();
  const dialog = first.page.getByRole('dialog');
  await dialog.getByLabel('Address').fill((await startDeployment({ pace: 0 })).origin);
  await button(dialog, 'Continue').click();
  await pressByKeyboard(button(dialog, 'Encrypt now'), 'Shift+Tab');
  const recoveryKey = await dialog.getByText(/^[0-9a-f-]{79}$/).innerText();
  await expect(button(dialog, 'Hide recovery key')).toBeFocused();
  await expectAccessible(first.page, 'dialog');
  expect((await sessionsIn(dataFolder)).stdout).toContain('identity card');
  await first.close();
  expect(databasesHolding(dataFolder)).toEqual([]);
  expect(filesHolding(dataFolder, [recoveryKey, recoveryKey.replaceAll('-', '')])).toEqual([]);

  await keytar.deletePassword(keychainService(dataFolder), 'database-key');
  const missing = await runCommand(dataFolder, ['data', 'encrypt']);
  expect([missing.code, missing.stderr]).toEqual([2, expect.stringContaining('recovery key')]);
  expect(await keychainEntries(dataFolder)).toEqual([]);

  const { page } = await launch({ dataFolder });
  await showScreen(page, 'Suites');
  await expect(button(page, 'Open Settings')).toBeVisible();
  await expect(page.getByText('No suites yet')).toHaveCount(0);
  await button(page, 'Open Settings').click();
  await expect(page.getByLabel('Recovery key')).toBeInViewport();
  await page.getByLabel('Recovery key').fill('0'.repeat(64));
  await button(page, 'Restore the key').click();
  await expect(page.getByText('That is not the recovery key')).toBeVisible();
  await page.getByLabel('Recovery key').fill(recoveryKey);
  await button(page, 'Restore the key').click();
  await expect(page.getByText('The key is back in the keychain.')).toBeVisible();
  expect((await sessionsIn(dataFolder)).stdout).toContain('identity card');
});

// Each is made at another step of the conversion.
const killedAt = [
  ['sessions.db.encrypting', []],
  ['sessions.db.carrier', ['@soak']],
  ['encryption.json', []],
  ['documents.db.encrypting', ['@soak']],
];

for (const [file, tag] of killedAt) {
  test(`a conversion that is killed at ${file} loses nothing`, { tag }, async ({ scratch }) => {
    const dataFolder = await restoreDataFolder(scratch(), 'http://127.0.0.1:9');
    await runCommand(dataFolder, ['documents', '--documents', filesFolder]);
    const { lines } = await sessionsIn(dataFolder);
    expect(lines.length).toBeGreaterThan(3);

    const { child, result } = startCommand(dataFolder, ['data', 'encrypt']);
    const watcher = watch(dataFolder, (_event, name) => name === file && child.kill('SIGKILL'));
    await result.finally(() => watcher.close());
    expect(child.signalCode).toBe('SIGKILL');

    expect((await sessionsIn(dataFolder)).lines).toEqual(lines);
    if (!existsSync(join(dataFolder, 'encryption.json'))) {
      expect((await runCommand(dataFolder, ['data', 'encrypt'])).code).toBe(0);
      expect((await sessionsIn(dataFolder)).lines).toEqual(lines);
    }
    expect(databasesHolding(dataFolder)).toEqual([]);
    expect(readdirSync(dataFolder).filter((name) => /encrypting|carrier/.test(name))).toEqual([]);
  });
}
