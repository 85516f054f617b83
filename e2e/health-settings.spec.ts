import { X509Certificate } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import certificates from '../main/deployment/fixtures/certificates.json' with { type: 'json' };
import { button } from './fixtures/locators';
import { runCommand } from './fixtures/command-line';
import { answerOpenDialog, answerSaveDialog } from './fixtures/dialogs';
import { headline, stateOf, summary } from './fixtures/health';
import { connectTo, expect, showScreen, test } from './fixtures/signed-in';

test('a colleague imports settings, after seeing what they contact and trust', async ({
  launch,
  scratch,
  startDeployment,
}) => {
  const cert = certificates.selfSigned;
  const { fingerprint256: fingerprint } = new X509Certificate(cert);
  const tokens = [];
  let requests = 0;
  const server = await startDeployment({
    tls: { key: certificates.serverKey, cert },
    onTokens: (issued) => tokens.push(...Object.values(issued).filter((each) => each?.length > 20)),
    onRequest: () => requests++,
  });
  const file = join(scratch(), 'settings.json');

  const mine = await launch();
  await connectTo(mine.page, server, { fingerprint, ca: cert });
  await showScreen(mine.page, 'Settings');
  await answerSaveDialog(mine, file);
  await button(mine.page, 'Export settings').click();
  await expect(mine.page.getByText('It holds no sign-in or token.')).toBeVisible();
  await mine.close();
  const text = readFileSync(file, 'utf8');
  expect(tokens.length).toBeGreaterThan(0);
  for (const token of tokens) expect(text).not.toContain(token);

  // As Notepad's "Unicode" saves it.
  writeFileSync(file, `\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const theirs = await launch();
  const { page } = theirs;
  requests = 0;
  await showScreen(page, 'Settings');
  await answerOpenDialog(theirs, file);
  await button(page, 'Import settings').click();
  const consent = page.getByRole('dialog', { name: 'Import these settings?' });
  for (const shown of [server.origin, server.issuer, fingerprint]) {
    await expect(consent).toContainText(shown);
  }
  expect(requests).toBe(0);

  await consent.getByLabel('Name').fill('Demo');
  await button(consent, 'Trust and add').click();
  await expect(consent.getByRole('alert')).toContainText('There is already a deployment');
  await consent.getByLabel('Name').fill('Theirs');
  await button(consent, 'Trust and add').click();
  await summary(page).click();
  await expect(stateOf(page, 'backend')).toHaveText('Up');
  await expect(
    page.getByText(/^The certificate of 127\.0\.0\.1 expires in [\d,]+ days/),
  ).toBeVisible();
});

test('a turn from the command line has its health, and one that does not fit is said to', async ({
  launch,
  scratch,
}) => {
  const dataFolder = scratch();
  expect((await runCommand(dataFolder, ['ask', 'How do I register a birth?'])).code).toBe(0);
  const app = await launch({ dataFolder });
  const { page } = app;
  await page.getByText('How do I register a birth?').first().click();
  await page.getByRole('tab', { name: 'Health' }).click();
  await expect(page.getByRole('list', { name: 'Services' })).toContainText(
    'The last answer had sources',
  );
  await expect(page.getByRole('list', { name: 'Services' })).toContainText('Embedding model');

  await page.getByRole('tab', { name: 'Envelope' }).click();
  await app.electron.evaluate(
    (_electron, path) => {
      const database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path, {
        timeout: 5000,
      });
      database.exec(`UPDATE attachments SET json = '{"format": 1, "services": 7}'`);
      database.close();
    },
    join(dataFolder, 'sessions.db'),
  );
  await page.getByRole('tab', { name: 'Health' }).click();
  await expect(page.getByText('The saved health cannot be read')).toBeVisible();
  await expect(headline(page)).toHaveCount(0);
});
