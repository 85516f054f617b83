import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chatBody, chromeEntry, harOf, secret, startedAt } from '../main/importing/fixtures/har';
import { chunk, done, metadata, sse } from '../main/protocol/fixtures/recordings';
import { expectAccessible } from './fixtures/accessibility';
import { runCommand } from './fixtures/command-line';
import { answerOpenDialog, answerSaveDialog } from './fixtures/dialogs';
import { clipboardText } from './fixtures/outside';
import { answerOf, expect, readVerdict, showScreen, test, tryDemo } from './fixtures/test';

const payloads = [
  ...[
    'Dear Am',
    'ina, pay 300 by 18/12/2026. We will call ٠٧١',
    '٢ ٣٤٥',
    ' ٦٧٨. [[CO',
    'NF:85]]',
  ].map(chunk),
  metadata(),
  done,
];
const personal = new RegExp(`amina|diallo|example\\.org|[٠-٩]|${secret}`, 'i');
const redactedAnswer = 'Dear █████, pay 300 by 18/12/2026. We will call ████████████. [[CONF:85]]';

function writeHar(folder) {
  const entry = {
    ...chromeEntry({
      body: chatBody(
        'I am Amina Diallo, a.d@example.org.',
        'Hello.',
        'How much is a card? Call ٠٧١٢ ٣٤٥ ٦٧٨.',
      ),
      reply: payloads.map(sse).join(''),
    }),
    _eventSourceMessages: payloads.map((payload, index) => ({
      time: (startedAt + 500 + 100 * index) / 1000,
      eventName: 'message',
      data: JSON.stringify(payload),
    })),
  };
  writeFileSync(join(folder, 'complaint.har'), harOf([entry]));
  return join(folder, 'complaint.har');
}

async function importFile(app, path) {
  await answerOpenDialog(app, path);
  await app.page
    .getByRole('button', { name: /^Import/ })
    .first()
    .click();
}

async function save(app, button, path) {
  await answerSaveDialog(app, path);
  await app.page.getByRole('button', { name: button }).click();
  await expect(app.page.getByRole('dialog').getByRole('status')).toHaveText(`Saved ${path}`);
  return readFileSync(path, 'utf8');
}

const firstTurn = (page) => page.getByRole('region', { name: 'Turn 1' });

test('a HAR file becomes a redacted bundle that replays in an empty data folder', async ({
  launch,
  scratch,
}) => {
  const folder = scratch();
  const app = await launch();
  const { page } = app;
  await importFile(app, writeHar(folder));
  const original = await readVerdict(firstTurn(page));
  const facts = await firstTurn(page)
    .getByText(/^First text 0\.50 s.*7 frames/)
    .innerText();

  await page.getByRole('button', { name: 'Escalate' }).click();
  const dialog = page.getByRole('dialog', { name: 'Escalate' });
  const preview = dialog.getByRole('tabpanel');
  await expect(dialog.getByRole('checkbox', { name: 'Redact personal data' })).toBeChecked();
  await expect(dialog).toContainText('names are not found automatically');
  await expect(preview).toContainText('I am Amina Diallo, ███████████████.');
  await expect(dialog.getByRole('region', { name: 'Removed' })).toContainText(
    '1 phone or identity number',
  );

  const words = dialog.getByRole('textbox', { name: 'Words to remove' });
  await words.fill('amina');
  await words.press('Enter');
  await expect(preview).toContainText(redactedAnswer);
  await expectAccessible(page, 'dialog');

  // A word that was typed, but not yet marked, counts too.
  await words.fill('Diallo');
  const bundlePath = join(folder, 'bundle.json');
  const bundle = await save(app, 'Save bundle…', bundlePath);
  const report = await save(app, 'Save report…', join(folder, 'report.html'));
  await dialog.getByRole('button', { name: 'Copy summary' }).click();
  const copied = () => clipboardText(app);
  await expect.poll(copied).toContain(redactedAnswer);
  for (const output of [bundle, report, await copied()]) expect(output).not.toMatch(personal);
  expect(report).toContain('<mark>[[CONF:85]]</mark>');

  await answerSaveDialog(app, join(folder, 'missing', 'bundle.json'));
  await dialog.getByRole('button', { name: 'Save bundle…' }).click();
  await expect(dialog.getByRole('alert')).toContainText('its folder, does not exist');
  await page.keyboard.press('Escape');
  await expect(answerOf(page)).toContainText('Dear Amina');
  await page.reload();
  await page
    .getByRole('region', { name: 'Sessions' })
    .getByRole('button', { name: /How much/ })
    .click();
  await page.getByRole('button', { name: 'Escalate' }).click();
  await expect(dialog.getByRole('list', { name: 'Marked words' })).toHaveText('aminaDiallo');
  await app.close();

  const colleague = await launch();
  await importFile(colleague, bundlePath);
  await expect(colleague.page.getByText('This session was redacted')).toBeVisible();
  expect(await readVerdict(firstTurn(colleague.page))).toEqual({
    ...original,
    answer: expect.stringContaining(redactedAnswer),
  });
  await expect(firstTurn(colleague.page)).toContainText(facts);
  await importFile(colleague, bundlePath);
  await expect(colleague.page.getByText('1 session was already here.')).toBeVisible();

  await colleague.page.getByRole('button', { name: 'Replay', exact: true }).click();
  await colleague.page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(answerOf(colleague.page)).toContainText(redactedAnswer);
});

test('from Replay, the outputs carry both sessions and their comparison', async ({
  app,
  page,
  launch,
  scratch,
}) => {
  await tryDemo(page);
  await showScreen(page, 'Replay');
  await expect(answerOf(page)).toHaveCount(2, { timeout: 60_000 });
  await expect(page.getByRole('button', { name: /figures are in the sources/ })).toHaveCount(2);
  await page.getByRole('button', { name: 'Escalate' }).click();
  const dialog = page.getByRole('dialog', { name: 'Escalate both sessions' });
  await dialog.getByRole('tab', { name: 'Ticket summary' }).click();
  await expect(dialog.getByRole('tabpanel')).toContainText('| Figure in the answer | 300 | 250 |');
  await expect(dialog.getByRole('alert')).toHaveCount(0);
  await expect(dialog.getByRole('tabpanel')).toContainText(/Trace:.* spans; none failed/);

  const path = join(scratch(), 'both.json');
  const { sessions } = JSON.parse(await save(app, 'Save bundle…', path));
  expect(sessions.map(({ turns }) => turns[0].deployment)).toEqual([
    'Demo',
    'Demo after re-ingestion',
  ]);
  expect(Object.keys(sessions[0].turns[0].attachments)).toEqual(['health', 'support', 'trace']);
  await app.close();

  const colleague = await launch();
  await importFile(colleague, path);
  await expect(colleague.page.getByText('Imported 2 turns in 2 sessions.')).toBeVisible();
  await showScreen(colleague.page, 'Replay');
  await expect(colleague.page.getByText('The sources changed.')).toBeVisible();
});

test('export writes a redacted bundle from a file or a saved session', async ({ scratch }) => {
  const [home, folder] = [scratch(), scratch()];
  const [har, out] = [writeHar(folder), join(folder, 'out.json')];
  const run = (...args) => runCommand(home, ['--json', ...args]);

  const exported = await run('export', har, '--out', out, '--mark', 'Amina', '--mark', 'Diallo');
  expect(exported.lines).toEqual([
    { out, sessions: 1, turns: 1, removed: { email: 1, number: 1, 'user-id': 1, word: 2 } },
  ]);
  expect(exported.code).toBe(0);
  expect(readFileSync(out, 'utf8')).not.toMatch(personal);
  const [before, after] = (await run('inspect', har, out)).lines;
  expect(after).toEqual({
    ...before,
    file: out,
    answer: redactedAnswer,
    question: 'How much is a card? Call ████████████.',
  });

  await run('ask', 'How do I renew my identity card? I am a.d@example.org');
  const [{ id }] = (await run('sessions')).lines;
  expect((await run('export', id, '--out', out)).stderr).toContain(
    'names are not found automatically',
  );
  expect(JSON.parse(readFileSync(out, 'utf8')).sessions[0].title).toBe(
    'How do I renew my identity card? I am ███████████████',
  );

  for (const [input, cause] of [
    ['no-such-id', 'There is no file or saved session'],
    [out, 'would overwrite'],
  ]) {
    expect(await run('export', input, '--out', out)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  }
});
