import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { button } from '../fixtures/locators';
import { runCommand } from '../fixtures/command-line';
import { answerSaveDialog } from '../fixtures/dialogs';
import { clipboardText, filesHolding } from '../fixtures/outside';
import { ask, connectTo, expect, rerun, showScreen, test } from '../fixtures/signed-in';
import { importSuite, startRun, writeSheet } from '../fixtures/suites';
import { connectSources, showTrace, spansOf } from '../fixtures/telemetry';
import { watchWindowTraffic } from '../fixtures/window-traffic';

const question = 'How do I register a birth?';

test(
  'after a full run, no token is on disk, in an export or in anything sent to the window',
  { tag: '@soak' },
  async ({ launch, scratch, startDeployment }) => {
    test.slow();
    const issued = [];
    const server = await startDeployment({
      pace: 0,
      accessTokenSeconds: 3,
      onTokens: (tokens) => issued.push(tokens.access_token, tokens.refresh_token),
    });
    const [dataFolder, exports] = [scratch(), scratch()];
    const app = await launch({ dataFolder });
    const { page } = app;
    const sentToWindow = await watchWindowTraffic(app);
    const shown = [];
    async function save(name, press) {
      await answerSaveDialog(app, join(exports, name));
      await press();
      await expect.poll(() => readdirSync(exports)).toContain(name);
    }
    async function copy(press, expected) {
      await press();
      await expect.poll(() => clipboardText(app)).toContain(expected);
      shown.push(await clipboardText(app));
    }

    await connectTo(page, server);
    await connectSources(page, {
      'Grafana address': server.grafanaAddress,
      'Grafana token': server.grafanaToken,
    });
    await button(page, 'Check my connection').click();
    await expect(page.getByRole('dialog')).toContainText('genie-app');
    await page.keyboard.press('Escape');
    await showScreen(page, 'Queries');
    await expect(page.getByRole('row').nth(1)).toBeVisible();

    await ask(page, question);
    await expect(spansOf(await showTrace(page)).first()).toBeVisible();
    await page.getByRole('tab', { name: 'Request' }).click();
    await copy(() => page.getByRole('button', { name: 'Copy as cURL' }).click(), '$TOKEN');
    await rerun(page);
    await button(page, 'Escalate').click();
    await page.getByRole('checkbox', { name: 'Redact personal data' }).uncheck();
    await save('bundle.json', () => button(page, 'Save bundle…').click());
    await save('report.html', () => button(page, 'Save report…').click());
    await copy(() => button(page, 'Copy summary').click(), 'Escalation');
    await page.keyboard.press('Escape');

    const sheet = writeSheet(scratch(), ['question', question]);
    await importSuite(app, sheet);
    await startRun(page, 'Staging');
    await expect(page.getByText('1 passed').first()).toBeVisible();
    await showScreen(page, 'Settings');
    await save('settings.json', () => button(page, 'Export settings').click());
    await copy(() => button(page, 'Copy diagnostics').click(), 'Electron');
    expect(shown.at(-1)).not.toContain(question);

    const junit = join(exports, 'junit.xml');
    for (const words of [['ask', question], ['health'], ['check', sheet, '--junit', junit]]) {
      const run = await runCommand(dataFolder, [...words, '--deployment', 'Staging', '--json']);
      expect(run.code).toBe(0);
      shown.push(run.stdout, run.stderr);
    }

    const traffic = await sentToWindow();
    expect(traffic).toContain('turns.progress');
    expect(traffic).toContain('{"ok":true');
    const secrets = [...issued, server.grafanaToken].map((token) => token.slice(-20));
    expect(issued.length).toBeGreaterThan(2);
    const text = [traffic, ...shown].join('\n');
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    expect(filesHolding(dataFolder, secrets)).toEqual([]);
    await app.close();
    expect([dataFolder, exports].flatMap((folder) => filesHolding(folder, secrets))).toEqual([]);
  },
);

test('a token that the server repeats is not recorded', async ({ scratch, serve }) => {
  const token = 'eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJvcGVyYXRvciJ9.c2lnbmF0dXJl';
  const url = await serve(({ headers: { authorization } }, response) =>
    response
      .writeHead(403, { 'x-debug': authorization })
      .end(JSON.stringify({ error: `Refused ${authorization}` })),
  );
  const dataFolder = scratch();
  const { stdout } = await runCommand(dataFolder, ['ask', question, '--url', url, '--json'], {
    GENIE_CONSOLE_TOKEN: token,
  });
  expect(stdout).toContain(`Refused Bearer ${'*'.repeat(token.length)}`);
  expect(filesHolding(dataFolder, [token.slice(-20)])).toEqual([]);
});
