// fixtures/format-1 is a data folder as the first release left it. It must never be made again.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from './fixtures/command-line';
import { headline } from './fixtures/health';
import { button, turn } from './fixtures/locators';
import { rowsOf } from './fixtures/suites';
import { spansOf } from './fixtures/telemetry';
import { expect, readComparison, readVerdict, showScreen, test } from './fixtures/test';

test('a data folder of format 1 opens whole', async ({ launch, scratch }) => {
  const dataFolder = scratch();
  cpSync(join(import.meta.dirname, 'fixtures/format-1'), dataFolder, { recursive: true });
  const sessions = async (...words) =>
    (await runCommand(dataFolder, ['sessions', '--json', ...words])).lines;
  expect(await sessions()).toHaveLength(6);
  expect(await sessions('--search', '身份')).toMatchObject([{ title: '如何换领身份证？' }]);
  expect(await sessions('--search', 'seen twice')).toMatchObject([
    { title: 'Odd symbols', ticket: '4821', tags: ['marker'], pinned: true, turns: 2 },
  ]);

  const { page } = await launch({ dataFolder });
  await page.getByRole('button', { name: 'Odd symbols' }).click();
  expect(await readVerdict(turn(page, 1))).toMatchObject({
    outcome: 'complete',
    findings: ['marker-leak'],
    sources: expect.arrayContaining(['Birth registration.pdf']),
  });
  expect(await readVerdict(turn(page, 2))).toMatchObject({ outcome: 'cut' });
  await button(turn(page, 1), 'Inspect').click();
  await page.getByRole('tab', { name: 'Health' }).click();
  await expect(headline(page)).toContainText('The services that an answer needs are up.');
  await page.getByRole('tab', { name: 'Trace' }).click();
  await expect(spansOf(page).first()).toContainText('POST /api/queries/stream');

  await showScreen(page, 'Replay');
  expect(await readComparison(page)).toMatchObject({
    added: ['250'],
    sources: { lost: ['Fees 2026.xlsx'] },
  });

  await showScreen(page, 'Suites');
  await page.getByRole('tab', { name: 'Results' }).click();
  await expect(rowsOf(page, 'Results')).toContainText(['Regressed', 'Passed']);

  await showScreen(page, 'Settings');
  await expect(page.getByLabel('Theme')).toHaveValue('dark');
  await button(page.getByRole('listitem', { name: 'Staging' }), 'Edit').click();
  await expect(page.getByLabel('Issuer')).toHaveValue('https://genie.example/auth/realms/genie');
  await expect(page.getByLabel('Idle limit')).toHaveValue('90');
});
