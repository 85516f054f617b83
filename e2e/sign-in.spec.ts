import { join } from 'node:path';
import { visitSignInPage } from '../main/demo/sign-in-visitor';
import { answerWith } from './fixtures/backend-reply';
import { runCommand } from './fixtures/command-line';
import { catchOpened, clipboardText, filesHolding, keychainEntries } from './fixtures/outside';
import {
  addDeployment,
  answerOf,
  ask,
  connectTo,
  editDeployment,
  expect,
  newSession,
  readVerdict,
  removeDeployment,
  send,
  signIn,
  signInStatus,
  signOut,
  test,
} from './fixtures/signed-in';
import { watchWindowTraffic } from './fixtures/window-traffic';

const question = 'How do I register a birth?';
const outcomeOf = async (page) => (await readVerdict(await ask(page, question))).outcome;

/** A deployment that remembers the tokens that it issued and the requests that it got. */
async function watchedDeployment(startDeployment, options = {}) {
  const issued = [];
  const requests = [];
  const server = await startDeployment({
    pace: 0.1,
    onTokens: (tokens, grantType) => issued.push({ ...tokens, grantType }),
    onRequest: (request) => requests.push(request),
    ...options,
  });
  const secrets = () => issued.flatMap((each) => [each.access_token, each.refresh_token]);
  return { server, issued, requests, secrets };
}

async function refreshError({ issuer }, refresh_token) {
  const body = { grant_type: 'refresh_token', client_id: 'genie-app', refresh_token };
  const reply = await fetch(`${issuer}/protocol/openid-connect/token`, {
    method: 'POST',
    body: new URLSearchParams(body),
  });
  return (await reply.json()).error;
}

test('signs in, asks on both routes, stays signed in over a restart, and signs out', async ({
  launch,
  scratch,
  startDeployment,
}) => {
  const { server, issued, requests, secrets } = await watchedDeployment(startDeployment);
  const dataFolder = scratch();
  let app = await launch({ dataFolder });
  let { page } = app;
  const sentToWindow = await watchWindowTraffic(app);
  const askByCommand = () =>
    runCommand(dataFolder, ['ask', question, '--deployment', 'staging', '--json']);

  await test.step('the address alone is enough', async () => {
    await page.getByRole('button', { name: 'Connect a deployment' }).click();
    await page.getByLabel('Address').fill(`${server.origin}/#/chat`);
    await page.keyboard.press('Enter');
    await expect(page.getByText(/^Found the GENIE.AI backend.* a sign-in service/)).toBeVisible();
    await expect(page.getByLabel('Issuer')).toHaveValue(server.issuer);
    await expect(page.getByLabel('Client')).toHaveValue('genie-app');
    await page.getByLabel('Name', { exact: true }).fill('Staging');
    await page.keyboard.press('Enter');
    await expect(signInStatus(page)).toContainText('Signed out');
  });

  await test.step('a question leads to the sign-in, in the system browser', async () => {
    const opened = await catchOpened(app);
    const turn = await ask(page, question);
    await expect(turn).toContainText('You are not signed in');
    await turn.getByRole('button', { name: 'Sign in', exact: true }).click();
    await expect.poll(opened).toHaveLength(1);
    const [link] = await opened();
    const { searchParams } = new URL(link);
    expect(searchParams.get('code_challenge_method')).toBe('S256');
    expect(searchParams.get('redirect_uri')).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/callback$/);
    await visitSignInPage(link);
    await expect(signInStatus(page)).toHaveText('operator · signed in');
    await expect(turn).toContainText('Now signed in');
  });

  await test.step('an answer that never begins can be stopped', async () => {
    server.setFault('only-keep-alives');
    const turn = await send(page, question);
    await page.getByRole('button', { name: 'Stop' }).click();
    expect((await readVerdict(turn)).outcome).toBe('cancelled');
    server.setFault('none');
  });

  for (const [route, path] of [
    ['backend', '/api/queries/stream'],
    ['direct', '/v1/chatqna'],
  ]) {
    await test.step(`an answer on the ${route} route`, async () => {
      await editDeployment(page, 'Staging', { route });
      await newSession(page);
      expect(await readVerdict(await ask(page, question))).toMatchObject({
        outcome: 'complete',
        answer: expect.stringContaining('civil registry'),
      });
      const { headers } = requests.findLast((request) => request.url === path);
      expect(headers.authorization).toBe(`Bearer ${issued[0].access_token}`);
      await page.getByRole('tab', { name: 'Envelope' }).click();
      await expect(page.getByRole('tabpanel')).toContainText('Birth registration.pdf');
    });
  }

  await test.step('only the refresh token is kept, and only in the keychain', async () => {
    const [entry, ...others] = await keychainEntries(dataFolder);
    expect(others).toEqual([]);
    expect(entry.password).toContain(issued[0].refresh_token);
    expect(entry.password).not.toContain(issued[0].access_token);
    await page.getByRole('tab', { name: 'Request' }).click();
    expect(await page.content()).not.toContain(issued[0].access_token);
    const traffic = await sentToWindow();
    expect(traffic).toContain('turns.progress');
    expect(secrets().filter((secret) => traffic.includes(secret.slice(-20)))).toEqual([]);
  });

  await test.step('a restart and the command line use that sign-in', async () => {
    await app.close();
    app = await launch({ dataFolder });
    ({ page } = app);
    await expect(signInStatus(page)).toHaveText('operator · signed in');
    expect((await askByCommand()).lines).toMatchObject([{ outcome: 'complete' }]);
    expect(await outcomeOf(page)).toBe('complete');
    expect(issued.filter(({ grantType }) => grantType === 'authorization_code')).toHaveLength(1);
  });

  await test.step('signing out revokes and deletes', async () => {
    await signOut(page);
    expect(await keychainEntries(dataFolder)).toEqual([]);
    expect(await refreshError(server, issued.at(-1).refresh_token)).toBe('invalid_grant');
    const { code, stdout } = await askByCommand();
    expect(code).toBe(1);
    expect(stdout).toContain('sign-in-needed');
  });

  await app.close();
  expect(filesHolding(dataFolder, secrets())).toEqual([]);
});

test('a long token is split, and the app and commands take turns to refresh it', async ({
  app,
  page,
  startDeployment,
}) => {
  // The provider ends a session in which a refresh token is used twice.
  const { server, issued } = await watchedDeployment(startDeployment, { refreshTokenBytes: 6000 });
  await connectTo(page, server);
  const entries = await keychainEntries(app.dataFolder);
  expect(entries.length).toBeGreaterThan(3);
  expect(entries.filter(({ password }) => Buffer.byteLength(password) > 2560)).toEqual([]);

  const command = () => runCommand(app.dataFolder, ['ask', question, '--deployment', 'Staging']);
  expect(await Promise.all([command(), command(), command()])).toMatchObject(
    Array(3).fill({ code: 0 }),
  );
  expect(issued.filter(({ grantType }) => grantType === 'refresh_token')).toHaveLength(3);
  expect(await keychainEntries(app.dataFolder)).toHaveLength(entries.length);

  await removeDeployment(page, 'Staging');
  expect(await keychainEntries(app.dataFolder)).toEqual([]);
  expect(await refreshError(server, issued.at(-1).refresh_token)).toBe('invalid_grant');
  await expect(page.getByRole('combobox', { name: 'Deployment' })).toHaveValue('');
});

test('with no keychain, a sign-in lasts for the run and leaves nothing on disk', async ({
  launch,
  scratch,
  startDeployment,
}) => {
  test.skip(process.platform !== 'linux', 'Other systems always have a keychain.');
  const { server, secrets } = await watchedDeployment(startDeployment);
  const options = {
    dataFolder: scratch(),
    env: { DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(scratch(), 'no-bus')}` },
  };
  const app = await launch(options);
  await connectTo(app.page, server);
  await expect(app.page.getByRole('region', { name: 'Notices' })).toContainText(
    'could not be kept in the system keychain',
  );
  await expect(signInStatus(app.page)).toContainText('This run only');
  expect(await outcomeOf(app.page)).toBe('complete');
  await app.close();

  expect(filesHolding(options.dataFolder, secrets())).toEqual([]);
  expect(await keychainEntries(options.dataFolder)).toEqual([]);
  await expect(signInStatus((await launch(options)).page)).toContainText('Signed out');
});

test('a token is renewed once after a 401, and stays with its own origin', async ({
  page,
  serve,
  startDeployment,
}) => {
  const { server, issued } = await watchedDeployment(startDeployment);
  const tokens = [];
  let reply;
  const address = await serve((request, response) => {
    if (request.url.startsWith('/api/services/categories')) return redirect(response);
    if (request.method !== 'POST') return response.writeHead(404).end();
    tokens.push(request.headers.authorization.replace('Bearer ', ''));
    reply(response, tokens.at(-1));
  });
  const elsewhere = new Set();
  const otherOrigin = await serve(({ method, headers }, response) => {
    elsewhere.add(`${method} with ${headers.authorization ?? 'no token'}`);
    response.end(JSON.stringify([{ name: 'Moved' }]));
  });
  const redirect = (response) => response.writeHead(307, { location: otherOrigin }).end();
  await addDeployment(page, { address, anyway: true, signIn: { issuer: server.issuer } });
  await signIn(page, visitSignInPage);

  await test.step('two questions that are refused together share one refresh', async () => {
    const refused = [];
    reply = (response, token) => {
      if (token !== issued[0].access_token) return answerWith(response, 'Renewed.');
      if (refused.push(response) === 2) for (const each of refused) each.writeHead(401).end();
    };
    await send(page, 'First');
    await newSession(page);
    await expect(answerOf(await send(page, 'Second'))).toContainText('Renewed.');
    await expect.poll(() => tokens.length).toBe(4);
    expect(issued).toHaveLength(2);
    const [first, second] = issued.map((each) => each.access_token);
    expect(tokens.splice(0)).toEqual([first, first, second, second]);
  });

  await test.step('a second 401 is final', async () => {
    reply = (response) => response.writeHead(401).end();
    const turn = await ask(page, question);
    await expect(turn).toContainText('HTTP 401');
    await expect(turn.getByRole('button', { name: 'Sign in again' })).toBeVisible();
    expect(tokens).toHaveLength(2);
  });

  await test.step('a redirect takes neither the token nor the question along', async () => {
    reply = redirect;
    await expect(await ask(page, question)).toContainText(
      `redirected the request to ${otherOrigin}`,
    );
    await page.getByRole('button', { name: 'Any category' }).click();
    await expect(page.getByRole('combobox', { name: 'Category' })).toContainText('Moved');
    await page.keyboard.press('Escape');
    expect([...elsewhere]).toEqual(['GET with no token']);
  });

  await test.step('a session that an administrator ended asks for a new sign-in', async () => {
    reply = (response) => response.writeHead(401).end();
    server.endSessions();
    await expect(await ask(page, question)).toContainText('Your sign-in has expired');
    await expect(signInStatus(page)).toContainText('Sign-in ended');
  });
});

test('a sign-in can be copied, cancelled and tried again', async ({
  app,
  page,
  startDeployment,
}) => {
  const server = await startDeployment({ pace: 0 });
  await addDeployment(page, { address: server.origin, name: 'Staging' });
  const opened = await catchOpened(app);
  const dialog = page.getByRole('dialog', { name: 'Sign in to Staging' });
  const start = () => page.getByRole('button', { name: 'Sign in', exact: true }).click();

  await start();
  await dialog.getByRole('button', { name: 'Copy link' }).click();
  const [abandoned] = await opened();
  await expect.poll(() => clipboardText(app)).toBe(abandoned);
  await page.reload();
  await signInStatus(page).getByRole('button', { name: 'Waiting for the browser' }).click();
  await expect(dialog.getByLabel('Sign-in link')).toHaveValue(abandoned);
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(signInStatus(page)).toContainText('Signed out');

  server.setServiceRunning('keycloak', false);
  await start();
  await expect(dialog.getByRole('alert')).toContainText('answered with status 502');
  server.setServiceRunning('keycloak', true);
  await dialog.getByRole('button', { name: 'Try again' }).click();
  await visitSignInPage(await dialog.getByLabel('Sign-in link').inputValue());
  await expect(signInStatus(page)).toContainText('signed in');

  server.setServiceRunning('keycloak', false);
  await signOut(page);
  await expect(page.getByRole('alert')).toContainText('could not be revoked');
  expect(await keychainEntries(app.dataFolder)).toEqual([]);
});
