import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from '../fixtures/command-line';
import { answerOpenDialog } from '../fixtures/dialogs';
import { clientOf, issuedBy, selfSigned } from './programs/certificates';
import { ask, expect, readVerdict, showScreen, test as interopTest } from './test';

const answer = 'The fee is 30 euros, and the new card is ready within ten working days.';
const certificatePassword = 'clé du guichet';
const failed = (code, words = '') => ({
  code: 1,
  outcome: 'failed',
  problem: { code, message: expect.stringContaining(words) },
});

/** ChatQnA's routes and a realm that signs in any service account. It notes what reaches it. */
function standIn() {
  const received = [];
  const handle = (request, response) => {
    received.push({ path: request.url, ...request.headers });
    const json = (value) =>
      response.setHeader('content-type', 'application/json').end(JSON.stringify(value));
    const issuer = `https://${request.headers.host}/auth/realms/genie`;
    if (request.url.endsWith('/openid-configuration'))
      return json({ issuer, token_endpoint: `${issuer}/token` });
    if (request.url.endsWith('/token'))
      return json({ access_token: 'token-of-the-pipeline', token_type: 'Bearer', expires_in: 300 });
    if (request.url === '/v1/health_check') return json({ 'Service Title': 'ChatQnA' });
    response.setHeader('content-type', 'text/event-stream');
    response.end(`data: b'${answer}'\n\ndata: [DONE]\n\n`);
  };
  return { handle, received };
}

const test = interopTest.extend({
  /** nginx, which wants a client certificate, and the files that a support person would be given. */
  ministry: async ({ nginx, serve, scratch }, provide) => {
    const authority = selfSigned(scratch(), 'Ministry CA');
    const { handle, received } = standIn();
    const upstream = await serve(handle);
    const certificate = issuedBy(authority, scratch());
    const startSite = (routes, directives?) =>
      nginx({ routes, directives, certificate, clientAuthority: authority });
    const client = clientOf(authority, scratch(), certificatePassword);
    await provide({ authority, client, upstream, received, startSite });
  },
});

const withLogin = ({ env, address }, login) => ({
  ...env,
  http_proxy: `http://${login}@${address}`,
  https_proxy: `http://${login}@${address}`,
});

test('a command gives a proxy its password, over http and https', async ({
  ministry: { authority, upstream, received },
  nginx,
  tinyproxy,
  scratch,
  askByCommand,
}) => {
  const proxy = await tinyproxy({ wantsSignIn: true });
  const site = await nginx({
    routes: { '/v1/': upstream },
    certificate: issuedBy(authority, scratch()),
  });
  const askAs = (login, origin) =>
    askByCommand(['--url', `${origin}/v1/chatqna`, '--ca', authority.file, 'The fee?'], {
      env: withLogin(proxy, login),
    });

  expect(await askAs('staff:interop', upstream)).toMatchObject({ code: 0, answer });
  expect(await askAs('staff:interop', site.origin)).toMatchObject({ code: 0, answer });
  expect(await askAs('staff:wrong', upstream)).toMatchObject(
    failed('proxy-sign-in-needed', `${proxy.address} did not accept`),
  );
  expect(await askAs('staff:wrong', site.origin)).toMatchObject(
    failed('proxy-failed', 'was given your password'),
  );
  expect(received.map((request) => request['proxy-authorization'])).toEqual([undefined, undefined]);
});

test('a command signs in and asks with a client certificate, and each refusal is named', async ({
  ministry: { authority, client, upstream, received, startSite },
  scratch,
  askByCommand,
}) => {
  const site = await startSite({ '/v1/': upstream, '/auth/': upstream });
  const askWith = (flags, env = {}) =>
    askByCommand(['--url', `${site.origin}/v1/chatqna`, ...flags, 'The fee?'], { env });
  const trusting = ['--ca', authority.file];
  const bundle = ['--client-cert', client.bundle];
  const unlocked = { GENIE_CONSOLE_CERT_PASSWORD: certificatePassword };
  const account = { GENIE_CONSOLE_CLIENT_ID: 'pipeline', GENIE_CONSOLE_CLIENT_SECRET: 'secret' };

  // The authority inside the .p12 file gives the server no trust.
  expect(await askWith(bundle, unlocked)).toMatchObject(failed('certificate-refused'));
  expect(site.requests()).toEqual([]);

  expect(await askWith([...trusting, ...bundle], { ...unlocked, ...account })).toMatchObject({
    code: 0,
    answer,
  });
  expect(site.requests().map(({ client }) => client)).toEqual(Array(3).fill('CN=Support desk'));
  expect(received.at(-1).authorization).toBe('Bearer token-of-the-pipeline');

  expect(await askWith(trusting)).toMatchObject(failed('client-certificate-needed'));
  const { file, keyFile } = selfSigned(scratch(), 'Stranger');
  expect(
    await askWith([...trusting, '--client-cert', file, '--client-key', keyFile]),
  ).toMatchObject(failed('client-certificate-refused'));
});

test('a redirect to another origin does not take the client certificate along', async ({
  ministry: { authority, client, upstream, startSite },
}) => {
  const other = await startSite({ '/auth/': upstream });
  const site = await startSite({}, `location /auth/ { return 302 ${other.origin}$uri; }`);
  const flags = ['--ca', authority.file, '--client-cert', client.file];
  const { code, stderr } = await runCommand(test.info().outputPath('data'), [
    'health',
    '--url',
    site.origin,
    ...flags,
    '--client-key',
    client.keyFile,
  ]);
  expect(code, stderr).toBe(1);
  expect(site.requests().map(({ status, client }) => `${status} ${client}`)).toContain(
    '302 CN=Support desk',
  );
  expect(other.requests().filter(({ client }) => client !== '-')).toEqual([]);
});

test('the window takes both, keeps them in the keychain alone, and names them when they are gone', async ({
  ministry: { authority, client, upstream, startSite },
  tinyproxy,
  launch,
  askByCommand,
}) => {
  const site = await startSite({ '/v1/': upstream });
  const proxy = await tinyproxy({ wantsSignIn: true });
  const app = await launch({ env: proxy.env });
  const { page, dataFolder } = app;
  const dialog = page.getByRole('dialog');
  const press = (name) => page.getByRole('button', { name }).first().click();
  const enter = async (label, text) => {
    await dialog.getByLabel(label).fill(text);
    await dialog.getByLabel(label).press('Enter');
  };
  const signInToProxy = async (password) => {
    await dialog.getByLabel('Proxy user name').fill('staff');
    await enter('Proxy password', password);
  };
  const step = (name) => dialog.getByRole('listitem', { name, exact: true });

  await showScreen(page, 'Settings');
  await press('Connect a deployment');
  await enter('Address', `${site.origin}/v1/chatqna`);
  await expect(dialog).toContainText(`(407). The proxy is ${proxy.address}.`);
  await signInToProxy('interop');
  await answerOpenDialog(app, authority.file);
  await press('Import a certificate authority');
  await expect(dialog).toContainText('asks for a client certificate');
  await answerOpenDialog(app, client.bundle);
  await press('Import a client certificate');
  await enter('Certificate password', 'wrong');
  await expect(dialog).toContainText('That password does not open');
  await enter('Certificate password', certificatePassword);
  await expect(dialog).toContainText('Support desk, from Ministry CA');
  await dialog.getByLabel('Name').fill('Ministry');
  await press('Add deployment');
  await expect(dialog).toBeHidden();

  await showScreen(page, 'Ask');
  expect(await readVerdict(await ask(page, 'The fee?'))).toMatchObject({ answer });
  expect(
    await askByCommand(['--deployment', 'Ministry', 'The fee?'], { dataFolder, env: proxy.env }),
  ).toMatchObject({ code: 0, answer });
  const otherProxy = await tinyproxy({ wantsSignIn: true });
  expect(
    await askByCommand(['--deployment', 'Ministry', 'Fee?'], { dataFolder, env: otherProxy.env }),
  ).toMatchObject(failed('proxy-sign-in-needed', `The proxy is ${otherProxy.address}.`));

  const secrets = [certificatePassword, readFileSync(client.bundle, 'base64').slice(0, 80)];
  const holdingSecrets = readdirSync(dataFolder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes('chromium'))
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => secrets.some((secret) => readFileSync(path).includes(secret)));
  expect(holdingSecrets).toEqual([]);

  await showScreen(page, 'Settings');
  await press('Forget the password');
  await showScreen(page, 'Health');
  await press('Check my connection');
  await expect(step('Proxy')).toContainText('asks for a sign-in of its own');
  await signInToProxy('wrong');
  await expect(step('Proxy')).toContainText('Saved.');
  await press('Check again');
  await expect(step('Proxy')).toContainText('did not accept');
  await signInToProxy('interop');
  await expect(step('Proxy')).toContainText('Saved.');
  await press('Check again');
  await expect(step('Certificate')).toContainText('Your client certificate, Support desk');
  await press('Close');

  await showScreen(page, 'Settings');
  await page.getByRole('listitem', { name: 'Ministry' }).getByText('Edit').click();
  await press('Remove the client certificate');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();
  await showScreen(page, 'Health');
  await press('Check my connection');
  await expect(step('Certificate')).toContainText('asks for a client certificate');
});
