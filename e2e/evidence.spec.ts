import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chunk, done, metadata, source, sse } from '../main/protocol/fixtures/recordings';
import { expectAccessible } from './fixtures/accessibility';
import { runCommand } from './fixtures/command-line';
import { answerOpenDialog } from './fixtures/dialogs';
import { button, turn } from './fixtures/locators';
import { presetDeployment } from './fixtures/preset-deployment';
import { cardAnswer, registry } from './fixtures/registry';
import { answerOf, ask, expect, readVerdict, test } from './fixtures/test';

const question = 'How much is it to renew an identity card?';

const causeOf = (page) => page.getByRole('group', { name: 'Cause' });
const panel = (page, name) => page.getByRole('tabpanel', { name });

async function markAsWrong(page, shouldSay) {
  await button(page, 'This is wrong').click();
  await page.getByLabel('It should say').fill(shouldSay);
  await page.keyboard.press('Enter');
}

test('a wrong fee leads to its cause, which is kept until it is withdrawn', async ({
  launch,
  scratch,
  serve,
}) => {
  const deployment = await registry();
  const dataFolder = presetDeployment(scratch(), await serve(deployment.handle));
  let app = await launch({ dataFolder });
  let { page } = app;
  await ask(page, question);
  await expect(button(page, '3 of 3 figures are in the sources')).toBeVisible();
  await answerOf(page).getByText('300', { exact: true }).click();
  await expect(panel(page, 'Evidence').getByText('Identity card renewal · Fee: 300')).toBeVisible();

  await answerOf(page).getByText('300', { exact: true }).selectText();
  await button(page, 'This is wrong').click();
  await expect(page.getByLabel('In place of')).toHaveValue('300');
  await button(page, 'Find the cause').click();
  await expect(page.getByRole('alert')).toHaveText(/Type the figure/);
  await expectAccessible(page, '.complaint');

  deployment.replies['/api/files'] = deployment.replies['/api/files/search'] = new Promise(
    () => {},
  );
  await page.getByLabel('It should say').fill('350');
  await button(page, 'Find the cause').click();
  await expect(page.getByText('Listing the documents…')).toBeVisible();
  await button(page, 'Stop').click();
  await expect(button(page, 'Find the cause')).toBeVisible();
  await expect(causeOf(page)).toBeHidden();
  delete deployment.replies['/api/files'];
  delete deployment.replies['/api/files/search'];

  await button(page, 'Find the cause').click();
  await expect(causeOf(page)).toContainText(
    /Fees 2027.xlsx, a document that failed to ingest.*350, not 300.*content team/,
  );
  await expect(causeOf(page)).toBeFocused();
  await expect(page.getByRole('group', { name: 'Verdict' })).toBeHidden();
  await expect(answerOf(page).getByRole('mark')).toHaveText('300');
  await expect(page.getByRole('region', { name: 'Where “300” came from' })).toContainText(
    /Fees 2026.xlsx.*Cited, 0.61/,
  );
  await expect(page.getByRole('region', { name: 'Where “350” is' })).toContainText(
    /Ingestion failed.*Not cited/,
  );
  await expect(page.locator('[data-result=failed]')).toContainText('The connection was refused');
  await expect(page.getByText('1 document could not be searched')).toBeVisible();
  await expectAccessible(page);
  await button(causeOf(page), 'ingestion log').click();
  await expect(page.getByRole('dialog')).toContainText('The connection was refused.');
  expect(deployment.asked).toHaveLength(1);

  await app.close();
  app = await launch({ dataFolder });
  page = app.page;
  await page.getByText('Not ingested').first().click();
  await expect(causeOf(page)).toHaveAttribute('data-cause', 'not-ingested');
  await button(page, 'Change or look again').click();
  await page.getByLabel('It should say').fill('375');
  await page.keyboard.press('Enter');
  await expect(causeOf(page)).toHaveAttribute('data-cause', 'document-wrong');
  await button(page, 'Withdraw').click();
  await button(page.getByRole('alertdialog').or(page.getByRole('dialog')), 'Withdraw').click();
  expect((await readVerdict(turn(page))).findings).toEqual([]);
  await expect(page.getByText('Document is wrong')).toHaveCount(0);
});

test('an experiment is sent only when it is agreed to, and logs tell a failed search', async ({
  launch,
  scratch,
  serve,
}) => {
  const deployment = await registry();
  const sound = deployment.reply;
  deployment.reply = { answer: 'I could not find that.', sources: [] };
  deployment.replies['/api/admin/logs'] = deployment.replies['/api/admin/logs/search'] = 403;
  const dataFolder = presetDeployment(scratch(), await serve(deployment.handle));
  const app = await launch({ dataFolder });
  const { page } = app;
  await ask(page, question);
  const timestamp = new Date().toISOString();
  await page.getByRole('tab', { name: 'Logs' }).click();
  await expect(panel(page, 'Logs')).toContainText('needs the realm role “admin”');

  const line = (message, level = 'INFO') => ({
    timestamp,
    level,
    service: 'retriever',
    message,
    fields: {},
  });
  deployment.replies['/api/admin/logs'] = {
    logs: [
      line('Error during similarity search: timed out', 'ERROR'),
      line('Query: is my divorce final?'),
    ],
    total: 2,
    limit: 1000,
  };
  await button(page, 'Look again').click();
  await expect(panel(page, 'Logs')).toContainText(/by time alone.*The search failed\./);
  await page.getByLabel('Also show 1 other line').check();
  await expect(panel(page, 'Logs')).toContainText('divorce');
  await expectAccessible(page, '.inspector');

  await markAsWrong(page, '300');
  await expect(causeOf(page)).toHaveAttribute('data-cause', 'search-failed');
  await expect(causeOf(page)).toContainText('Suspected');
  expect(deployment.asked).toHaveLength(1);
  deployment.reply = sound;
  await button(page, 'Ask the same question again').dblclick();
  await expect(causeOf(page)).toContainText(/Observed.*now finds Fees 2026.xlsx/);
  expect(deployment.asked).toHaveLength(2);

  const { lines } = await runCommand(dataFolder, ['sessions', '--json']);
  const { id } = lines.find(({ kind }) => kind === 'asked');
  const bundle = join(scratch(), 'turn.json');
  await runCommand(dataFolder, ['export', id, '--out', bundle]);
  expect(readFileSync(bundle, 'utf8')).toContain('similarity search: timed out');
  expect(readFileSync(bundle, 'utf8')).not.toContain('divorce');
});

test('a person can give a folder, the question in English, and another passage', async ({
  launch,
  scratch,
  serve,
}) => {
  const deployment = await registry();
  deployment.reply.answer =
    'Vous devez payer 300 au guichet pour renouveler votre carte d’identité.';
  deployment.replies['/api/files'] = deployment.replies['/api/files/search'] = 503;
  const folder = scratch();
  for (const { name, content } of deployment.files) writeFileSync(join(folder, name), content);
  const app = await launch({
    dataFolder: presetDeployment(scratch(), await serve(deployment.handle)),
  });
  const { page } = app;
  await ask(page, 'Combien faut-il payer pour renouveler ma carte ?', { language: 'FR' });
  await markAsWrong(page, '350');
  await expect(causeOf(page)).toHaveAttribute('data-cause', 'unknown');
  await answerOpenDialog(app, folder);
  await button(page, 'Use a folder of documents…').click();
  await button(page, 'Type the question in English').click();
  await expect(page.getByLabel('The question in English')).toBeFocused();
  await page.keyboard.type(`${question}\n`);
  const right = page.getByRole('region', { name: 'Where “350” is' });
  await expect(right).toContainText('Fees 2027.xlsx');
  await page.getByText('1 other passage').click();
  await button(page, 'Follow this passage').click();
  await expect(right).toContainText('A dog licence');
});

test('a figure in no source becomes a finding, in the list too', async ({
  launch,
  scratch,
  serve,
}) => {
  const deployment = await registry();
  deployment.reply.answer = cardAnswer.replace('300', '800');
  // Long enough to be checked in the worker.
  deployment.files[0] = {
    id: 'guide',
    name: 'Guide.md',
    content: `${'Queue here.\n\n'.repeat(2500)}Form ID-2 takes ten working days.`,
  };
  const app = await launch({
    dataFolder: presetDeployment(scratch(), await serve(deployment.handle)),
  });
  const { page } = app;
  await ask(page, question);
  await button(page, '2 of 3 figures are in the sources').click();
  expect((await readVerdict(turn(page))).findings).toEqual(['unsupported-figure']);
  await expect(answerOf(page).getByRole('mark')).toHaveText('800');
  await expect(page.getByText('Figure not in sources')).toBeVisible();

  deployment.replies['/api/files/old'] = 503;
  await button(page, 'Check again').click();
  await expect(panel(page, 'Evidence')).toContainText(
    /Fees 2026.xlsx cannot be read now.*earlier check stands/,
  );
  expect((await readVerdict(turn(page))).findings).toEqual(['unsupported-figure']);
  await expectAccessible(page, '.inspector');
});

test('the commands check against a folder, a deployment, or the passages that it sends', async ({
  scratch,
  serve,
}) => {
  const [data, folder] = [scratch(), scratch()];
  const stream = join(scratch(), 'reply.sse');
  const envelope = metadata({ source_documents: [source('f-1', 'Fees.md')] });
  writeFileSync(stream, [chunk('Pay KES 1,500 within 15 days.'), envelope, done].map(sse).join(''));
  writeFileSync(join(folder, 'Fees.md'), 'The fee is 1500 shillings, and 15% more if it is late.');
  const deployment = await registry();
  const address = await serve(deployment.handle);
  const askAt = (url) =>
    runCommand(scratch(), ['ask', question, '--url', url, '--check-sources', '--json']);
  const [plain, checked, mistyped, asked, demo] = await Promise.all([
    runCommand(data, ['inspect', stream, '--json']),
    runCommand(data, ['inspect', stream, '--documents', folder, '--json']),
    runCommand(data, ['inspect', stream, '--documents', join(folder, 'none')]),
    askAt(address),
    runCommand(scratch(), ['ask', 'How do I renew my identity card?', '--check-sources', '--json']),
  ]);
  expect(plain.lines[0].support).toBeNull();
  expect(checked.lines[0]).toMatchObject({
    support: { checked: 2, unsupported: [{ text: '15', kind: 'duration' }], unread: [] },
    findings: [{ code: 'unsupported-figure' }],
  });
  expect(mistyped).toMatchObject({ code: 2, stderr: expect.stringContaining('cannot be read') });
  expect(demo.lines[0].support).toEqual({ checked: 4, unsupported: [], unread: [] });
  expect(asked.lines[0].support).toEqual({ checked: 3, unsupported: [], unread: [] });

  deployment.reply.sources[0].text = 'Form ID-2 takes ten working days.';
  deployment.reply.sources[1].text = 'Passport: 4500';
  const direct = await askAt(`${address}/v1/chatqna`);
  expect(deployment.asked.map((body) => body.include_contexts)).toEqual([undefined, true]);
  expect(direct.lines[0].support.unsupported).toEqual([{ text: '300', kind: 'amount' }]);
});

test('a suite can require that every figure is in the cited documents', async ({
  scratch,
  serve,
}) => {
  const deployment = await registry();
  const address = await serve(deployment.handle);
  const [data, suite] = [scratch(), join(scratch(), 'suite.json')];
  const questions = [{ question, checks: [{ kind: 'supported-figures' }] }];
  writeFileSync(
    suite,
    JSON.stringify({ kind: 'genie-console-suite', format: 1, name: 'Fees', questions }),
  );
  const run = () => runCommand(data, ['check', suite, '--url', address]);
  expect(await run()).toMatchObject({ code: 0 });
  deployment.reply.answer = cardAnswer.replace('ten', '12');
  expect(await run()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Its sources lack 12 working days.'),
  });
});
