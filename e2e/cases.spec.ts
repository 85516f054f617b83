import { join } from 'node:path';
import { demoStoryQueries } from '../preload/contract/demo';
import { source } from '../main/protocol/fixtures/recordings';
import { expectAccessible } from './fixtures/accessibility';
import { runCommand } from './fixtures/command-line';
import { switchDemoFees } from './fixtures/demo';
import { button } from './fixtures/locators';
import { clipboardText } from './fixtures/outside';
import { presetDeployment } from './fixtures/preset-deployment';
import { cardAnswer, registry } from './fixtures/registry';
import { startRun } from './fixtures/suites';
import { expect, showScreen, test, tryDemo } from './fixtures/test';

const slow = { timeout: 60_000 };
const group = (page, name) => page.getByRole('group', { name, exact: true });
const header = (page) => page.locator('.session-header');
const listed = (page) => page.getByRole('region', { name: 'Sessions' }).getByRole('listitem');

async function markAsWrong(page, shouldSay) {
  await button(page, 'This is wrong').click();
  await page.getByLabel('It should say').fill(shouldSay);
  await page.keyboard.press('Enter');
  await expect(header(page)).toContainText('Case: open', slow);
}

test('a citizen’s wrong fee is followed until it is fixed, and the gate fails when it returns', async ({
  app,
  page,
}) => {
  test.slow();
  await tryDemo(page);
  await markAsWrong(page, '350');

  await test.step('the citizen’s answer, and its cause', async () => {
    await showScreen(page, 'Queries');
    await page.getByRole('search').getByLabel('Query id').fill(demoStoryQueries['not-ingested']);
    await button(page, 'Search').click();
    await expect(
      page.getByRole('table', { name: 'Stored queries' }).getByRole('rowheader'),
    ).toHaveCount(1);
    await button(page, 'How do I renew my identity card?').click();
    await markAsWrong(page, '350');
    await expect(group(page, 'Cause')).toHaveAttribute('data-cause', 'not-ingested');
    await expect(page.getByRole('region', { name: 'Case' })).toContainText(
      'Check added to the suite “Cases”.',
    );
    await expectAccessible(page);
  });

  await test.step('who else got it', async () => {
    const others = page.getByRole('region', { name: 'Who else got it' });
    await button(others, 'Search the last 28 days').click();
    await expect(others).toContainText(
      /\d\d+ citizens were told “300” from the same document/,
      slow,
    );
  });

  await test.step('the hand-off', async () => {
    await button(page, 'Hand on').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByLabel('With 1 other case')).toBeChecked();
    await button(dialog, 'Copy summary').click();
    await expect.poll(() => clipboardText(app)).toMatch(/^# For the content team: Fees 2027.xlsx/);
    expect(await clipboardText(app)).toMatch(/What to change:\*\* Ingest Fees 2027.xlsx.*row \d/s);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(listed(page).filter({ hasText: 'Case: handed on' })).toHaveCount(2);
    await button(page, 'Verify fix').dblclick();
    await expect(group(page, 'Verification')).toContainText(
      /Still wrong: 0 of 3 right.*It was ingested/,
      slow,
    );
    await expect(listed(page).filter({ hasText: 'Still wrong' })).toHaveCount(1);
  });

  await test.step('the document is ingested, and the fix verified', async () => {
    await switchDemoFees(page, 'new');
    await expect(group(page, 'Worth verifying')).toContainText(
      'Fees 2027.xlsx now has the status “Ingested”.',
    );
    await button(page, 'Verify all').click();
    await expect(button(page, 'Stop all')).toBeVisible();
    await expect(page.getByText('2 fixed, 0 still wrong, 0 not judged.')).toBeVisible(slow);
    await expect(group(page, 'Verification')).toContainText('Fixed, 3 of 3.');
    await expect(header(page)).toContainText('Case: verified');
    await expect(group(page, 'Worth verifying')).toBeHidden();
    await button(page, 'Reply to the citizen').click();
    await expectAccessible(page, 'dialog[open]');
    await button(page, 'Copy reply').click();
    await expect
      .poll(() => clipboardText(app))
      .toMatch(/“350”.*“Fees 2027”.*now gives the right answer/);
    await page.keyboard.press('Escape');
  });

  await test.step('the gate fails when the old document returns', async () => {
    const summary = page.getByRole('region', { name: 'Summary' }).getByRole('heading');
    await showScreen(page, 'Suites');
    await startRun(page, 'Demo');
    await expect(summary).toHaveText('2 passed', slow);
    await switchDemoFees(page, 'old');
    await startRun(page, 'Demo');
    await expect(summary).toHaveText(/^2 (failed|regressed)$/, slow);
    await showScreen(page, 'Ask');
    await expect(header(page)).toContainText('Case: open');
    await expect(group(page, 'Verification')).toContainText('Wrong again in a suite run on Demo');
  });

  await test.step('one is closed, and the list finds it', async () => {
    await button(page, 'Close the case').click();
    await expectAccessible(page, 'dialog[open]');
    await page.getByLabel('Reason').fill('The same as the other.');
    await page.keyboard.press('Enter');
    await button(page, '1 open case').click();
    await expect(listed(page)).toHaveText([/Case: open/]);
    await button(page, 'Filters (1)').click();
    const filters = page.getByRole('dialog', { name: 'Filters' });
    await expect(filters.getByLabel('Outcome')).toContainText('Cut off');
    await expect(filters.getByLabel('Finding')).not.toContainText('marker-leak');
    await filters.getByLabel('Case').selectOption('closed');
    await expect(listed(page)).toHaveText([/Case: closed/]);
    await filters.getByLabel('Who acts').selectOption('platform');
    await expect(listed(page)).toHaveCount(0);
  });
});

test('cases --verify exits with 1 while it is wrong, 2 in an outage, and 0 once it is fixed', async ({
  scratch,
  serve,
}) => {
  test.slow();
  const deployment = await registry();
  let isDown = false;
  const address = await serve((request, response) =>
    isDown ? response.writeHead(503).end() : deployment.handle(request, response),
  );
  const dataFolder = presetDeployment(scratch(), address);
  const run = (...args) => runCommand(dataFolder, [...args, '--json']);
  const target = ['--deployment', 'Scripted'];
  await run('ask', 'How much is it to renew an identity card?', ...target);
  const [{ id }] = (await run('sessions')).lines;
  await run('explain', id, '--should-say', '350');
  await run('export', id, '--out', join(scratch(), 'bundle.json'));

  const stillWrong = await run('cases', '--verify');
  expect([stillWrong.code, stillWrong.lines]).toMatchObject([
    1,
    [
      {
        session: id,
        state: 'handed-on',
        verification: { result: 'failing', cause: 'not-ingested', step: 'ingested' },
      },
    ],
  ]);
  isDown = true;
  const outage = await run('cases', '--verify');
  expect([outage.code, outage.lines[0].verification.result]).toEqual([2, 'unjudged']);

  isDown = false;
  const wrongReply = deployment.reply;
  deployment.reply = {
    answer: cardAnswer.replace('300', '350'),
    sources: [source('new', 'Fees 2027.xlsx')],
  };
  const fixed = await run('cases', '--verify', '--url', address);
  expect([fixed.code, fixed.lines]).toMatchObject([
    0,
    [{ state: 'verified', verification: { right: 3 } }],
  ]);

  deployment.reply = wrongReply;
  expect((await run('check', 'Cases', ...target)).code).toBe(1);
  const { code, lines } = await run('cases');
  expect([code, lines[0].state, lines[0].history.at(-1).type]).toEqual([
    0,
    'open',
    'failed-in-run',
  ]);
});
