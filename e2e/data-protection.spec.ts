import { expectAccessible } from './fixtures/accessibility';
import { runCommand } from './fixtures/command-line';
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
  await button(page, 'Erase a citizen’s data…').click();
  await page.getByLabel('User id').fill('citizen-1005');
  await expect(button(page, 'Erase for good')).toBeDisabled();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Suite questions1');
  await expect(page.getByRole('dialog')).toContainText('Exported files');
  await expectAccessible(page);
  await button(page, 'Erase for good').click();
  await expect(stored(page, 'Suite questions').getByRole('cell').first()).toHaveText('0');
  await expect(stored(page, 'Looked-up queries').getByRole('cell').first()).toHaveText('1');

  await lookUp(page, passport);
  const { code, stdout } = await erase('citizen-1005');
  expect([code, stdout]).toEqual([0, expect.stringMatching(/Looked-up queries: 1\n[^]*Erased\./)]);
  await app.electron.close();
  expect(filesHolding(dataFolder, [permit])).not.toEqual([]);
  expect(filesHolding(dataFolder, [passport, 'citizen-1005'])).toEqual([]);
});
