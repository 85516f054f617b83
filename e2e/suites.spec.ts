import { read, utils, write } from '@e965/xlsx';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pressByKeyboard } from './fixtures/keyboard';
import { button } from './fixtures/locators';
import { expectAccessible } from './fixtures/accessibility';
import { answerWith } from './fixtures/backend-reply';
import { presetDeployment } from './fixtures/preset-deployment';
import { runCommand } from './fixtures/command-line';
import { answerSaveDialog } from './fixtures/dialogs';
import { connectTo } from './fixtures/signed-in';
import { backend, feeQuestions, importSuite, junitOutcomes, previewSuite } from './fixtures/suites';
import { otherQuestions, rowsOf, startRun, storeHolds, writeSheet } from './fixtures/suites';
import { addDeployment, answerOf, ask, expect, showScreen, test } from './fixtures/test';

const summary = (page) => page.getByRole('region', { name: 'Summary' }).getByRole('heading');
const abstention = { source_documents: [], is_grounded: false, abstained: true };
const slow = { timeout: 120_000 };

async function exportTo(app, path, menu, item) {
  await answerSaveDialog(app, path);
  await button(app.page, menu).click();
  await app.page.getByRole('menuitem', { name: item }).click();
  await expect(app.page.getByText(`Saved ${path}`)).toBeVisible();
  return readFileSync(path, 'utf8');
}

test('a suite from the first demo finds just what the re-ingestion broke', async ({
  app,
  page,
  scratch,
}) => {
  test.slow();
  const folder = scratch();
  await importSuite(app, writeSheet(folder, ['Question', ...otherQuestions, ...feeQuestions]));
  await expect(rowsOf(page, 'Questions')).toHaveCount(6);
  await pressByKeyboard(button(page, 'Run'));
  await page.getByRole('dialog').getByLabel('Deployment').selectOption({ label: 'Demo' });
  await expect(button(page, 'Ask 6 questions')).toBeEnabled();
  await pressByKeyboard(button(page, 'Ask 6 questions'));
  await expect(summary(page)).toHaveText('6 passed', slow);
  await expect(button(page, 'Run')).toBeFocused();
  await button(page, 'Accept all as baselines').click();
  await button(page.getByRole('dialog'), 'Accept').click();
  await expect(page.getByText('Accepted 6 baselines')).toBeVisible();

  const file = join(folder, 'services.json');
  await exportTo(app, file, 'Suite actions', 'Export suite file');
  const junit = join(folder, 'pipeline.xml');
  const pipeline = runCommand(scratch(), [
    'check',
    file,
    '--deployment',
    'demo-after',
    '--junit',
    junit,
  ]);

  await startRun(page, 'Demo after re-ingestion');
  await expect(summary(page)).toHaveText('4 regressed, 2 passed', slow);
  await expect(rowsOf(page, 'Results')).toContainText([...feeQuestions, ...otherQuestions]);
  await expect(page.getByRole('figure', { name: 'Confidence' })).toBeVisible();
  await expect(page.getByRole('figure', { name: 'Time to first text' })).toBeVisible();
  await expectAccessible(page);
  await button(page, '4 questions lost Fees 2026.xlsx').click();
  await expect(rowsOf(page, 'Results')).toHaveCount(4);

  const { code, stdout } = await pipeline;
  expect(stdout).toContain('4 questions lost Fees 2026.xlsx');
  expect(stdout).toContain('Services on Demo after re-ingestion: 4 regressed, 2 passed');
  expect(code).toBe(1);
  const outcomes = ['passed', 'passed', 'failure', 'failure', 'failure', 'failure'];
  expect(junitOutcomes(readFileSync(junit, 'utf8'))).toEqual(outcomes);

  const exported = (name, item) => exportTo(app, join(folder, name), 'Export results', item);
  expect(junitOutcomes(await exported('run.xml', 'JUnit XML'))).toEqual(outcomes);
  expect(await exported('run.csv', 'CSV')).toContain('It no longer cites Fees 2026.xlsx.');
  expect(await exported('run.html', 'HTML')).toContain('4 questions lost Fees 2026.xlsx');
  await answerSaveDialog(app, join(folder, 'french.html'));
  await button(page, 'Export results').press('Enter');
  await page.getByRole('menuitemradio', { name: 'Français' }).press('Enter');
  await page.getByRole('menuitem', { name: 'HTML' }).press('Enter');
  await expect(page.getByText(/Saved .*french/)).toBeVisible();
  expect(readFileSync(join(folder, 'french.html'), 'utf8')).toContain('<html lang="fr">');

  await button(page, feeQuestions[0]).click();
  await expect(answerOf(page)).toContainText(['300', '250']);
  await expect(button(page, 'Re-run')).toHaveAttribute('title', /to Demo after re-ingestion$/);
  await showScreen(page, 'Suites');
  await page.getByLabel('Compare with').selectOption({ index: 1 });
  await expect(page.getByRole('figure', { name: 'Confidence' })).toContainText('Earlier run');
  await expect(summary(page)).toHaveText('4 regressed, 2 passed');

  await page.getByLabel('Compare with').selectOption({ label: 'The baselines' });
  await button(rowsOf(page, 'Results').first(), 'Accept').click();
  await button(page.getByRole('dialog'), 'Accept').click();
  await expect(summary(page)).toHaveText('3 regressed, 3 passed');

  expect((await runCommand(app.dataFolder, ['sessions', '--json'])).lines).toEqual([]);
});

test('a pinned turn gets checks that can be edited, and deleting the suite erases it', async ({
  app,
  page,
  startDeployment,
}) => {
  const server = await startDeployment({ pace: 0 });
  await connectTo(page, server);
  await button(await ask(page, feeQuestions[0]), 'Pin to suite').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Identity');
  await button(page, 'Pin').click();
  await button(page, 'Open suite').click();
  await expect(rowsOf(page, 'Questions')).toContainText(['cites Fees 2026.xlsx']);

  await button(page, feeQuestions[0]).click();
  await button(page, 'Add check').click();
  const added = page.getByRole('group', { name: /^Check \d/ }).last();
  await added.getByLabel('Kind').selectOption('avoids');
  await added.getByLabel('Avoids the phrase').fill('district office');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await button(page, 'Add question').click();
  await page.getByRole('textbox', { name: 'Question' }).fill('Do zebrafinches need a visa?');
  await button(page, 'Save').click();
  await expect(rowsOf(page, 'Questions')).toContainText([
    'avoids “district office”',
    'zebrafinches',
  ]);

  await startRun(page, 'Staging', async (dialog) => {
    await dialog.getByLabel('Ask each question').selectOption('10 times');
    await expect(dialog).toContainText('This fits the budget of 300 questions');
    await dialog.getByLabel('Questions in 15 minutes').fill('10');
    await expect(dialog).toContainText('10 questions in 15 minutes, this takes at least 15 min');
    await dialog.getByLabel('Ask each question').selectOption('2 times');
    await expect(dialog).toContainText('This fits the budget');
  });
  await expect(rowsOf(page, 'Results')).toContainText(
    [/Failed0 of 2 passed/, /2 of 2 passed/],
    slow,
  );

  const saved = await runCommand(app.dataFolder, [
    'check',
    'identity',
    '--deployment',
    'Staging',
    '--json',
  ]);
  expect(saved.lines).toMatchObject([
    { deployment: 'Staging', status: 'failed', causes: ['contained “district office”'] },
    { status: 'passed', passed: true },
  ]);

  expect(storeHolds(app.dataFolder, 'zebrafinches')).toBe(true);
  await button(page, 'Suite actions').click();
  await page.getByRole('menuitem', { name: 'Delete suite' }).click();
  await button(page, 'Delete').click();
  await expect(page.getByText('No suites yet')).toBeVisible();
  expect(storeHolds(app.dataFolder, 'zebrafinches')).toBe(false);
});

test('a run waits for its budget, stops, and resumes after a restart', async ({
  launch,
  scratch,
  serve,
}) => {
  const server = backend();
  const dataFolder = scratch();
  const first = await launch({ dataFolder });
  const settings = { name: 'Staging', signIn: null, batchRate: 2, anyway: true };
  await addDeployment(first.page, { address: await serve(server.handler), ...settings });
  await importSuite(first, writeSheet(scratch(), ['question', 'A?', 'B?', 'C?']));
  await startRun(first.page, 'Staging');
  await expect(first.page.getByRole('timer')).toContainText('for the question budget');
  await expect(summary(first.page)).toHaveText('2 passed, 1 not asked');
  await button(first.page, 'Stop').click();
  await expect(first.page.getByText('Stopped with 2 of 3 answered')).toBeVisible();
  await first.close();

  const { page } = await launch({ dataFolder });
  await showScreen(page, 'Suites');
  await page.getByRole('tab', { name: 'Results' }).click();
  await button(page, 'Resume').click();
  await page.getByLabel('Questions in 15 minutes').fill('50');
  await button(page, 'Ask 1 question').click();
  await expect(summary(page)).toHaveText('3 passed');
  expect(server.questions()).toEqual(['A?', 'B?', 'C?']);
});

test('a workbook is previewed and imported, and its run is held to a gate', async ({
  launch,
  scratch,
  serve,
}) => {
  let down = true;
  const server = backend((question, response) => {
    if (question === 'Moon?') return (answerWith(response, 'Sorry.', abstention), true);
    return down && question === 'When?' && response.writeHead(502).end();
  });
  const folder = scratch();
  const app = await launch({
    dataFolder: presetDeployment(scratch(), await serve(server.handler)),
  });
  const { page } = app;
  const rows = [['Spring tests'], ['question_test ', 'context_test', 'answer_test']];
  const book = utils.book_new(utils.aoa_to_sheet([['Questions'], ['Old?']]), 'Last year');
  const questions = [['=Fee?', '', 'Bring your old card.'], ['When?'], ['Moon?']];
  utils.book_append_sheet(book, utils.aoa_to_sheet([...rows, ...questions]), 'Spring');
  const file = join(folder, 'Tests.xlsx');
  writeFileSync(file, write(book, { type: 'buffer' }));
  expect(await runCommand(scratch(), ['check', file, '--list'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/“Last year” and “Spring”.*--sheet/),
  });

  const dialog = await previewSuite(app, file);
  await dialog.getByLabel('Sheet').selectOption('Spring');
  await expect(dialog.getByRole('listitem')).toContainText(['Bring your old', 'When?', 'Moon?']);
  await expect(dialog).toContainText('not used: “context_test”');
  await expectAccessible(page);
  await button(dialog, 'Import 3 questions').click();

  await button(page, 'Run').click();
  await page.getByLabel('Questions that must pass').fill('60');
  await page.getByLabel('Fail an abstention').check();
  await button(page, 'Ask 3 questions').click();
  await expect(page.getByText('Paused with 2 of 3 answered')).toBeVisible();
  await expect(summary(page)).toHaveText('1 failed, 1 not judged, 1 passed');
  down = false;
  await button(page, 'Resume').click();
  await button(page, 'Ask 1 question').click();
  await expect(
    page.getByText('The run passes: 2 of 3 questions passed, and 60% must.'),
  ).toBeVisible();

  await exportTo(app, join(folder, 'run.xlsx'), 'Export results', 'Excel workbook');
  const { Results } = read(readFileSync(join(folder, 'run.xlsx'))).Sheets;
  expect(utils.sheet_to_json(Results)).toMatchObject([
    { question: 'Moon?', result: 'Failed', details: 'The server abstained.' },
    { question: '=Fee?', result: 'Passed' },
    { question: 'When?', result: 'Passed' },
  ]);
});

test('10,000 questions are drawn only as far as they are seen, and one more is refused', async ({
  app,
  page,
  scratch,
}) => {
  const rows = ['question', ...Array.from({ length: 10_001 }, (_, index) => `Form ${index + 1}?`)];
  const refused = await previewSuite(app, writeSheet(scratch(), rows));
  await expect(refused.getByRole('alert')).toContainText('at most 10,000 questions');
  await button(refused, 'Cancel').click();
  await importSuite(app, writeSheet(scratch(), rows.slice(0, -1)));
  await expect(page.getByRole('table')).toHaveAttribute('aria-rowcount', '10001', slow);
  expect(await rowsOf(page, 'Questions').count()).toBeLessThan(60);
  await page.getByLabel('Search questions').fill('form 9999');
  await expect(rowsOf(page, 'Questions')).toContainText(['Form 9999?']);

  await button(page, 'Add question').click();
  await page.getByRole('textbox', { name: 'Question', exact: true }).fill('One more?');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('at most 10,000 questions');
  await expect(page.getByRole('textbox', { name: 'Question', exact: true })).toHaveValue(
    'One more?',
  );
});
