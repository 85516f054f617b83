import { readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { expectAccessible } from './fixtures/accessibility';
import { runCommand } from './fixtures/command-line';
import { answerSaveDialog } from './fixtures/dialogs';
import { pressByKeyboard } from './fixtures/keyboard';
import { button, turn } from './fixtures/locators';
import { filesHolding } from './fixtures/outside';
import { expect, showScreen, test } from './fixtures/signed-in';

const passport = 'How do I apply for a passport';
const permit = 'business permit?';

async function lookUp(page, question) {
  await showScreen(page, 'Queries');
  const table = page.getByRole('table', { name: 'Stored queries' });
  await table.getByRole('rowheader').getByRole('button', { name: question }).first().click();
  await expect(turn(page)).toContainText(question);
}

const stored = (page, what) =>
  page.getByRole('table', { name: 'What is stored' }).getByRole('row', { name: what });

test('a citizen is erased after a preview, in the window and by a script', async ({
  app,
  deployment,
}) => {
  const { page, dataFolder } = app;
  await lookUp(page, permit);
  await lookUp(page, passport);
  await button(turn(page), 'Pin to suite').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Travel');
  await button(page, 'Pin').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  const wholeId = `${deployment.issuer}#citizen-1005`;
  const erase = (...words) => runCommand(dataFolder, ['data', 'erase', '--citizen', ...words]);
  expect((await erase(wholeId, '--dry-run', '--json')).lines).toMatchObject([
    { erased: false, found: { 'looked-up-sessions': 1, 'suite-answers': 1, 'suite-questions': 1 } },
  ]);
  expect((await erase(' ')).code).toBe(2);

  await showScreen(page, 'Settings');
  await expect(stored(page, 'Looked-up queries')).toContainText('230 days, unless pinned');
  await expectAccessible(page, '.settings');
  await pressByKeyboard(button(page, 'Erase a citizen’s data…'));
  await page.keyboard.type('citizen-1005');
  await expect(button(page, 'Erase for good')).toBeDisabled();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Suite questions1');
  await expect(page.getByRole('dialog')).toContainText('Exported files');
  await expectAccessible(page);
  await pressByKeyboard(button(page, 'Erase for good'));
  await expect(button(page, 'Erase a citizen’s data…')).toBeFocused();
  await expect(stored(page, 'Suite questions').getByRole('cell').first()).toHaveText('0');
  await expect(stored(page, 'Looked-up queries').getByRole('cell').first()).toHaveText('1');

  await page.getByLabel('Keep sessions').selectOption('7 days');
  await pressByKeyboard(button(page, 'Erase older sessions'));
  await expect(page.getByLabel('Keep sessions')).toHaveAccessibleDescription(/go after 7 days/);

  await lookUp(page, passport);
  const { code, stdout, stderr } = await erase('citizen-1005');
  expect(stderr).not.toContain('ExperimentalWarning');
  expect([code, stdout]).toEqual([0, expect.stringMatching(/Looked-up queries: 1\n[^]*Erased\./)]);
  await app.electron.close();
  expect(filesHolding(dataFolder, [permit])).not.toEqual([]);
  expect(filesHolding(dataFolder, [passport, 'citizen-1005'])).toEqual([]);
});

test('the access log has who looked up, exported and erased, and no text', async ({
  app,
  deployment,
  scratch,
}) => {
  const { page, dataFolder } = app;
  const command = (...words) => runCommand(dataFolder, [...words, '--json']);
  await lookUp(page, passport);
  const [{ id }] = (await command('sessions')).lines;
  await command('export', id, '--out', join(scratch(), 'bundle.json'));
  await command('data', 'erase', '--citizen', 'citizen-1005');

  const wholeId = `${deployment.issuer}#citizen-1005`;
  const account = userInfo().username;
  expect((await command('data', 'log', '--citizen', wholeId)).lines.slice(0, 4)).toMatchObject([
    { action: 'erasure', account, count: 1 },
    { action: 'export-sessions', account, ids: [id] },
    { action: 'look-up', deployment: 'Staging', signedInAs: expect.any(String), count: 1 },
    { action: 'search', count: 11 },
  ]);

  await showScreen(page, 'Settings');
  await button(page, 'Access log…').click();
  await expect(page.getByRole('dialog')).toContainText('Erased a citizen’s data');
  await expectAccessible(page);
  const path = join(scratch(), 'log.csv');
  await answerSaveDialog(app, path);
  await button(page, 'Export as CSV…').click();
  await expect(page.getByText(`Saved ${path}`)).toBeVisible();
  const csv = readFileSync(path, 'utf8');
  expect(csv).toMatch(/^\uFEFFtime,action,.*\r\n.*,erasure,/);
  expect(csv).not.toMatch(/passport|citizen-1005/);
  await page.getByLabel('Only about this user id').fill('somebody else');
  await expect(page.getByText('There is no such entry.')).toBeVisible();
});
