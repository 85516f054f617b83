import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { runCommand } from './fixtures/command-line';
import { answerOpenDialog } from './fixtures/dialogs';
import {
  addDeployment,
  ask,
  connectTo,
  expect,
  readVerdict,
  showScreen,
  test,
} from './fixtures/signed-in';

const pems = JSON.parse(
  readFileSync(new URL('../main/deployment/fixtures/certificates.json', import.meta.url), 'utf8'),
);
const servedWith = (name) => ({ pace: 0, tls: { key: pems.serverKey, cert: pems[name] } });
const fingerprintOf = (name) => new X509Certificate(pems[name]).fingerprint256;
const selfSigned = { fingerprint: fingerprintOf('selfSigned'), ca: pems.selfSigned };
const question = 'How do I register a birth?';

test('a self-signed certificate is trusted for one deployment, until it changes', async ({
  page,
  startDeployment,
}) => {
  const server = await startDeployment(servedWith('selfSigned'));
  await connectTo(page, server, selfSigned);
  expect((await readVerdict(await ask(page, question))).outcome).toBe('complete');

  await addDeployment(page, { address: server.origin, name: 'Twin', anyway: true, signIn: null });
  const refused = await ask(page, question);
  await expect(refused).toContainText('is self-signed');
  await expect(refused).toContainText(selfSigned.fingerprint);
  await expect(refused).not.toContainText('not the certificate that you trusted');
  await refused.getByRole('button', { name: 'Trust this certificate' }).click();
  await expect(refused).toContainText('Now trusted');
  // The server's own refusal shows that the connection was made.
  await expect(await ask(page, question)).toContainText('HTTP 401');

  await server.close();
  const port = Number(new URL(server.origin).port);
  await startDeployment({ ...servedWith('otherSelfSigned'), port });
  const changed = await ask(page, question);
  await expect(changed).toContainText(fingerprintOf('otherSelfSigned'));
  await expect(changed).toContainText('not the certificate that you trusted');
  await expect(changed.getByRole('button', { name: 'Trust this certificate' })).toBeVisible();
});

test('an authority can be imported, and its trust taken back', async ({
  app,
  page,
  scratch,
  startDeployment,
}) => {
  const { origin } = await startDeployment(servedWith('issued'));
  const [key, authority] = ['server.key', 'authority.cer'].map((name) => join(scratch(), name));
  writeFileSync(key, pems.serverKey);
  writeFileSync(authority, new X509Certificate(pems.authority).raw);
  const dialog = page.getByRole('dialog');
  async function importFile(path) {
    await answerOpenDialog(app, path);
    await dialog.getByRole('button', { name: 'Import a certificate authority' }).click();
  }

  await page.getByRole('button', { name: 'Connect a deployment' }).click();
  await dialog.getByLabel('Address').fill(origin);
  await page.keyboard.press('Enter');
  await importFile(key);
  await expect(dialog).toContainText('The file holds no certificate');
  await importFile(authority);
  await expect(dialog).toContainText('Found the GENIE.AI backend');
  await expect(dialog).toContainText(fingerprintOf('authority'));
  await dialog.getByLabel('Sign-in').selectOption('No sign-in');
  await dialog.getByRole('button', { name: 'Add deployment' }).click();
  await expect(dialog).toBeHidden();
  await expect(await ask(page, question)).toContainText('HTTP 401');

  await showScreen(page, 'Settings');
  await page.getByRole('button', { name: 'Edit' }).first().click();
  await dialog.getByRole('button', { name: 'Stop trusting: Authority Test authority' }).click();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();
  await expect(await ask(page, question)).toContainText('an authority that is not trusted');

  const command = ['ask', question, '--json', '--url', origin];
  expect((await runCommand(app.dataFolder, command)).stdout).toContain('certificate-refused');
  const trusting = await runCommand(app.dataFolder, [...command, '--ca', authority]);
  expect(trusting.stdout).toContain('HTTP 401');
  const misnamed = await startDeployment(servedWith('otherName'));
  const { stdout } = await runCommand(app.dataFolder, [
    ...command.with(-1, misnamed.origin),
    '--ca',
    authority,
  ]);
  expect(stdout).toContain('was issued for another name');
});

/** A proxy that tunnels to one loopback server, and to nothing else. */
async function startProxy(target: URL) {
  const server = createServer((_request, response) => response.writeHead(403).end());
  const proxy = { tunnels: 0, wantsPassword: false, address: '', close: () => server.close() };
  server.on('connect', ({ url }, client) => {
    client.on('error', () => client.destroy());
    if (url !== target.host) return client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    if (proxy.wantsPassword) {
      return client.end('HTTP/1.1 407 Sign in\r\nProxy-Authenticate: Basic realm="office"\r\n\r\n');
    }
    proxy.tunnels++;
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(client, connect(Number(target.port), '127.0.0.1'), client, () => client.destroy());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  proxy.address = `http://127.0.0.1:${server.address().port}`;
  return proxy;
}

test('requests go through the system’s proxy, and its refusals are named', async ({
  launch,
  startDeployment,
}) => {
  test.skip(process.platform !== 'linux', 'Only there can one process have its own system proxy.');
  const server = await startDeployment(servedWith('selfSigned'));
  const proxy = await startProxy(new URL(server.origin));
  const { page } = await launch({
    env: {
      XDG_CURRENT_DESKTOP: undefined,
      DESKTOP_SESSION: undefined,
      all_proxy: proxy.address,
      // Chromium's way to say that loopback is not exempt.
      no_proxy: '<-loopback>',
    },
  });

  await connectTo(page, server, selfSigned);
  const tunnelsToSignIn = proxy.tunnels;
  expect(tunnelsToSignIn).toBeGreaterThan(0);
  expect((await readVerdict(await ask(page, question))).outcome).toBe('complete');
  expect(proxy.tunnels).toBeGreaterThan(tunnelsToSignIn);

  proxy.wantsPassword = true;
  await expect(await ask(page, question)).toContainText('asks for a sign-in of its own (407)');
  proxy.close();
  await expect(await ask(page, question)).toContainText('proxy cannot be reached');
});
