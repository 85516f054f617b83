import { readFileSync } from 'node:fs';
import { visitSignInPage } from '../main/demo/sign-in-visitor';
import { abstention, InspectorServer, storedRow } from '../main/sweep/fixtures/inspector';
import { expectAccessible } from './fixtures/accessibility';
import { runCommand } from './fixtures/command-line';
import { answerSaveDialog } from './fixtures/dialogs';
import { pressByKeyboard, tabTo } from './fixtures/keyboard';
import { button } from './fixtures/locators';
import { answerOf, connectTo, expect, showScreen, signIn, test } from './fixtures/signed-in';

test.use({ deploymentOptions: { history: 'month' } });

test('a week is swept by keyboard, and its figures lead to answers, a citizen, a suite and a report', async ({
  app,
  page,
  deployment,
}, info) => {
  await showScreen(page, 'Queries');
  await pressByKeyboard(button(page, 'Another period…'), 'Shift+Tab');
  await page.getByLabel('Period', { exact: true }).selectOption('Other dates');
  const firstDay = page.getByRole('dialog').getByLabel('From');
  await firstDay.pressSequentially('03042026');
  await expect(firstDay).toHaveValue('2026-04-03');
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Another period…')).toBeFocused();
  await pressByKeyboard(button(page, 'Sweep the last 7 days'), 'Shift+Tab');
  const overview = page.getByRole('region', { name: 'Overview' });
  await expect(overview.getByRole('heading')).toBeFocused();
  const row = (text) => overview.getByRole('row').filter({ hasText: text });
  await expect(row('solar').first()).toContainText('No document', { timeout: 30_000 });
  await expect(row('flood').first()).toContainText('is not ingested');
  await expect(row('new ').first()).not.toContainText('first seen');
  await pressByKeyboard(row('new ').first().getByRole('button'));
  const answers = page.getByRole('table', { name: 'Swept answers' });
  await expect(answers.getByRole('row').nth(1)).toContainText(/token/i);
  await expectAccessible(page);

  const questions = answers.getByRole('rowheader').getByRole('button');
  await tabTo(questions.first());
  await page.keyboard.press('End');
  const last = answers.locator(`[aria-rowindex="${await answers.getAttribute('aria-rowcount')}"]`);
  await expect(last.getByRole('button').first()).toBeFocused();
  await page.keyboard.press('Home');
  await expect(answers.locator('[aria-rowindex="2"] button').first()).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(answerOf(page)).toBeVisible();
  await page.keyboard.press('ControlOrMeta+4');
  await expect(questions.nth(1)).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Make a suite…')).toBeFocused();

  await pressByKeyboard(row('solar').first().getByRole('button'), 'Shift+Tab');
  await expect(answers.getByRole('rowheader').first()).toContainText(/solar/i);
  await pressByKeyboard(button(page, 'Make a suite…'));
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/questions are in “Most asked”/)).toBeVisible();

  const path = info.outputPath('week.html');
  await answerSaveDialog(app, path);
  await button(page, 'Report').click();
  await page.getByRole('menuitem', { name: /manager/ }).click();
  await expect(page.getByText('Saved as')).toBeVisible();
  expect(readFileSync(path, 'utf8')).toContain('solar');
  expect(readFileSync(path, 'utf8')).not.toContain(deployment.issuer);

  await page.getByRole('searchbox').fill('citizen1005@example.org');
  await page.keyboard.press('Enter');
  await page.getByRole('group', { name: 'Citizens' }).getByRole('button').click();
  await expect(page.getByRole('table', { name: 'Stored queries' })).toContainText(
    'How much does it cost?',
  );
});

test('a wrong fee shows who else was told it', async ({ page, startDeployment }) => {
  await connectTo(page, await startDeployment({ pace: 0, history: 'month' }));
  await showScreen(page, 'Queries');
  await page.getByLabel('Text', { exact: true }).fill('48001');
  await page.keyboard.press('Enter');
  await expect(page.getByText('1–1 of 1')).toBeVisible();
  await button(page, 'How do I renew my identity card?').click();
  await button(page, 'This is wrong').click();
  await page.keyboard.type('350');
  await page.keyboard.press('Enter');
  const whoElse = page.getByRole('region', { name: 'Who else got it' });
  await button(whoElse, 'Search the last 28 days').click();
  await expect(whoElse).toContainText(/\d+ citizens were told “.*300/, { timeout: 30_000 });
  await button(whoElse, 'Show the answers').click();
  await page.getByRole('table', { name: 'Swept answers' }).getByRole('rowheader').first().click();
  await expect(answerOf(page)).toContainText('300');
});

test('the command exits 1 over --max-problems and when it cannot read all, and else 0', async ({
  serve,
}, info) => {
  const start = Date.now() - 86_400_000;
  const changes = (index) => (index % 10 ? {} : { text: 'Fishing licence?', metadata: abstention });
  const server = new InspectorServer(
    Array.from({ length: 250 }, (_, index) =>
      storedRow(index, start + Math.floor(index / 120), changes(index)),
    ),
  );
  const url = await serve(async (request, response) => {
    const reply = server.reply(request.url);
    response.writeHead(reply.status).end(await reply.text());
  });
  const sweep = (...flags) =>
    runCommand(
      info.outputPath('data'),
      ['sweep', '--url', url, '--since', '7d', '--json', ...flags],
      { GENIE_CONSOLE_TOKEN: 'token' },
    );

  server.before = (call) => (call > 2 ? Response.json({}, { status: 502 }) : undefined);
  expect(await sweep()).toMatchObject({ code: 1, lines: [{ answers: 100, complete: false }] });
  server.before = () => undefined;
  const whole = await sweep('--max-problems', '10%');
  expect(whole).toMatchObject({
    code: 0,
    lines: [
      {
        answers: 250,
        citizens: 250,
        withProblem: 25,
        complete: true,
        topics: [{ words: ['fishing', 'licence'], count: 25 }],
      },
    ],
  });
  expect((await sweep('--max-problems', '0.09')).code).toBe(1);
});

test('a sweep outlasts its sign-in, staff are left out, and a document lists its answers', async ({
  page,
  startDeployment,
}) => {
  let pages = 0;
  const server = await startDeployment({
    pace: 0,
    history: 'month',
    accessTokenSeconds: 2,
    onRequest({ url }) {
      if (!url.includes('startDate') || ++pages !== 4) return;
      server.endSessions();
      // The server stalls until the token is due for renewal, or a quick sweep would end before that.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);
    },
  });
  await connectTo(page, server);
  await showScreen(page, 'Queries');
  await button(page, 'Sweep the last 7 days').click();
  const overview = page.getByRole('region', { name: 'Overview' });
  await expect(overview.getByRole('alert').first()).toContainText('Your sign-in has expired');
  await expect(overview).toContainText('This sweep is partial');
  await signIn(page, visitSignInPage);
  await button(overview, 'Resume').click();
  await expect(overview).toContainText('solar');
  await expect(page.getByText(/partial/i)).toHaveCount(0);
  const staff = async () => Number(/(\d+) by staff/.exec(await overview.innerText())?.[1] ?? 0);
  const before = await staff();
  const answers = page.getByRole('table', { name: 'Swept answers' });
  await answers.getByRole('row').nth(1).getByRole('button').last().click();
  await page.getByRole('menuitem', { name: 'Mark this user as staff' }).click();
  await expect.poll(staff).toBeGreaterThan(before);

  await showScreen(page, 'Documents');
  await page.getByRole('button', { name: 'Fees 2026.xlsx' }).first().click();
  await page.getByRole('tab', { name: 'Answers' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Answers' })).toContainText(/[1-9]\d* citizens/);
});
