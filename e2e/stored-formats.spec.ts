// fixtures/format-1/README.md says what the first release left behind, and how it is compared.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { answerSaveDialog } from './fixtures/dialogs';
import { backend } from './fixtures/format-1/backend';
import { breaches, promisedCommands } from './fixtures/format-1/promised';
import { replay } from './fixtures/format-1/replay';
import { filesFolder, readdressed, restoreDataFolder } from './fixtures/format-1/restore';
import { rowOf } from './fixtures/health';
import { button, turn } from './fixtures/locators';
import { rowsOf } from './fixtures/suites';
import { spansOf } from './fixtures/telemetry';
import {
  test as base,
  expect,
  readComparison,
  readVerdict,
  showScreen,
  signInStatus,
} from './fixtures/test';

const test = base.extend({
  restored: async ({ scratch, serve }, provide) => {
    const origin = await serve(backend);
    await provide({ origin, dataFolder: await restoreDataFolder(scratch(), origin) });
  },
});

for (const group of ['files', 'sessions', 'server']) {
  test(`commands give what the first release gave, on ${group}`, async ({ restored }) => {
    const commands = promisedCommands().filter((command) => command.group === group);
    expect(commands.length).toBeGreaterThan(0);
    const found = [];
    for (const command of commands) {
      found.push(...breaches(command.result, await replay(command, restored), command.name));
    }
    expect(found.map((breach) => JSON.stringify(breach))).toEqual([]);
  });
}

test('the window opens all of a data folder of format 1', async ({ restored, scratch, launch }) => {
  const app = await launch({ dataFolder: restored.dataFolder });
  const { page } = app;
  const expectSaved = async (name, save) => {
    const path = join(scratch(), name);
    await answerSaveDialog(app, path);
    await save();
    await expect.poll(() => existsSync(path)).toBe(true);
    const [was, now] = [join(filesFolder, name), path].map((file) =>
      JSON.parse(readdressed(file, restored.origin)),
    );
    expect(breaches(was, now, name)).toEqual([]);
  };

  await test.step('sessions, with their health and traces', async () => {
    await expect(signInStatus(page)).toContainText('signed in');
    await expect(page.getByRole('button', { name: 'How do I renew my old' })).toHaveCount(2);
    await page.getByRole('button', { name: 'Odd symbols' }).click();
    expect(await readVerdict(turn(page, 1))).toMatchObject({
      outcome: 'complete',
      findings: expect.arrayContaining(['marker-leak']),
      sources: expect.arrayContaining(['Birth registration.pdf']),
    });
    expect(await readVerdict(turn(page, 2))).toMatchObject({ outcome: 'cut' });
    await button(turn(page, 1), 'Inspect').click();
    await page.getByRole('tab', { name: 'Health' }).click();
    await expect(page.getByRole('list', { name: 'Services' })).toContainText(
      '/api/health answered',
    );
    await page.getByRole('tab', { name: 'Trace' }).click();
    await expect(spansOf(page).first()).toContainText('POST /api/queries/stream');
  });

  await test.step('the last comparison', async () => {
    await showScreen(page, 'Replay');
    expect(await readComparison(page)).toMatchObject({
      added: ['250'],
      sources: { lost: ['Fees 2026.xlsx'] },
    });
  });

  await test.step('suites, with their baselines and runs', async () => {
    await showScreen(page, 'Suites');
    const resultsOf = async (suite) => {
      await page.getByRole('button', { name: suite }).first().click();
      await page.getByRole('tab', { name: 'Results' }).click();
      return rowsOf(page, 'Results');
    };
    await expect(await resultsOf(/^gold-set/)).toContainText(['Passed', 'Not asked']);
    const results = await resultsOf(/^Services/);
    await expect(results).toContainText(['Regressed', 'Regressed', 'Passed', 'Passed']);
    await page.getByLabel('Shown run').selectOption({ index: 1 });
    await expect(results).toContainText(['Fixed', 'Passed', 'Passed', 'Passed']);
    await expectSaved('suite.json', async () => {
      await button(page, 'Suite actions').click();
      await page.getByRole('menuitem', { name: 'Export suite file' }).click();
      await page
        .getByRole('dialog')
        .getByRole('button', { name: /^Export/ })
        .click();
    });
  });

  await test.step('health history', async () => {
    await showScreen(page, 'Health');
    // Only the release ever saw this service up.
    await expect(rowOf(page, 'embedding').getByRole('img', { name: /\bup in/ })).toBeVisible();
  });

  await test.step('preferences and deployments', async () => {
    await showScreen(page, 'Settings');
    await expect(page.getByLabel('Theme')).toHaveValue('dark');
    const staging = page.getByRole('listitem', { name: 'Staging' });
    await expectSaved('settings.json', () => button(staging, 'Export settings').click());
  });
});
