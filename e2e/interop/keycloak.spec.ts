import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { tool } from '../../build/setup/programs.mjs';
import { systemKeychain, secretName } from '../../main/auth/keychain';
import { stateOf } from '../fixtures/health';
import { logIn, password, serviceAccount } from './realm';
import {
  addDeployment,
  ask,
  expect,
  readVerdict,
  showScreen,
  signIn,
  signInStatus,
  signOut,
  test,
} from './test';

const tokenPath = '/auth/realms/genie/protocol/openid-connect/token';
const singleUse = { revokeRefreshToken: true, refreshTokenMaxReuse: 0 };

const add = (page, { origin, certificate }) =>
  addDeployment(page, { name: 'Staging', address: origin, fingerprint: certificate?.fingerprint });

async function connect(page, genie, visit) {
  await genie.realm.applySnippet();
  await add(page, genie);
  await signIn(page, visit);
}

const answerTo = async (page) => readVerdict(await ask(page, 'How do I renew my card?'));

/** The status of each request for tokens, as nginx logged it. */
const tokenRequests = (genie) =>
  genie
    .requests()
    .filter(({ path }) => path === tokenPath)
    .map(({ status }) => status);

const deploymentId = (page) =>
  page.getByRole('banner').getByRole('combobox', { name: 'Deployment' }).inputValue();

/** Five signed-in requests that leave together, by the window's own bridge. */
const fiveAtOnce = async (page) =>
  page.evaluate(
    (id) =>
      Promise.all(Array.from({ length: 5 }, () => globalThis.genie.calls['turns.categories'](id))),
    await deploymentId(page),
  );

async function savedRefreshToken({ page, dataFolder }) {
  const name = secretName(await deploymentId(page), 'sign-in');
  return JSON.parse(await systemKeychain(dataFolder).get(name))?.refreshToken;
}

/** What Keycloak says to someone who has a copy of a refresh token. */
async function redeem(tab, genie, refresh_token) {
  const form = { grant_type: 'refresh_token', client_id: 'genie-app', refresh_token };
  return (await tab.request.post(genie.origin + tokenPath, { form })).json();
}

/** Signs in with a token that the backend then calls expired, while later ones last. */
async function connectWithStaleToken(page, genie, tab) {
  await genie.realm.change({ ...singleUse, accessTokenLifespan: 300 });
  await connect(page, genie, logIn(tab, 'support'));
  await genie.realm.change({ accessTokenLifespan: 1500 });
}

test('the manual’s snippet lets a user sign in, stay signed in, and sign out for good', async ({
  startGenie,
  tab,
  launch,
  scratch,
  askByCommand,
}) => {
  const genie = await startGenie();
  const dataFolder = scratch();
  let app = await launch({ dataFolder });
  const redirectPorts = new Set();

  await test.step('Keycloak refuses the redirect until the snippet is applied', async () => {
    await add(app.page, genie);
    await signIn(app.page, async (link) => {
      await tab.goto(link);
      await expect(tab.getByText('Invalid parameter: redirect_uri')).toBeVisible();
      await genie.realm.applySnippet();
      await logIn(tab, 'support')(link);
    });
    redirectPorts.add(new URL(tab.url()).port);
    await expect(signInStatus(app.page)).toContainText('support');
    expect(await answerTo(app.page)).toMatchObject({ outcome: 'complete', findings: [] });
    // Released versions of ChatQnA accept no other client.
    expect(genie.backend.askedWith).toMatchObject([{ azp: 'genie-app' }]);
  });

  await test.step('the sign-in survives a restart', async () => {
    await app.close();
    app = await launch({ dataFolder });
    expect((await answerTo(app.page)).answer).toContain('Hello support');
  });

  await test.step('signing out revokes the token and ends the session', async () => {
    const refreshToken = await savedRefreshToken(app);
    expect(await redeem(tab, genie, refreshToken)).toHaveProperty('access_token');
    await signOut(app.page);
    expect(await redeem(tab, genie, refreshToken)).toMatchObject({ error: 'invalid_grant' });
    expect(await genie.realm.sessionsOf('support')).toEqual([]);
    expect(await savedRefreshToken(app)).toBeUndefined();
    expect(await askByCommand(['--deployment', 'Staging', 'Hello?'], { dataFolder })).toMatchObject(
      {
        code: 1,
        problem: { code: 'sign-in-needed' },
      },
    );
  });

  await test.step('another user signs in from the same browser, on another port', async () => {
    await signIn(app.page, logIn(tab, 'clerk'));
    expect(redirectPorts.add(new URL(tab.url()).port).size).toBe(2);
    expect((await answerTo(app.page)).answer).toContain('Hello clerk');
  });
});

test('a token that expires in mid-conversation is renewed unseen', async ({
  startGenie,
  tab,
  page,
}) => {
  const genie = await startGenie();
  await genie.realm.change({ accessTokenLifespan: 6 });
  await connect(page, genie, logIn(tab, 'support'));
  expect(await answerTo(page)).toMatchObject({ outcome: 'complete' });
  const [first] = genie.backend.askedWith;
  await expect.poll(() => Date.now()).toBeGreaterThan(first.exp * 1000);

  expect((await answerTo(page)).answer).toContain('the answer to message 3');
  expect(genie.backend.askedWith).toMatchObject([first, { sid: first.sid }]);
  expect(genie.backend.askedWith[1].exp).toBeGreaterThan(first.exp);
});

test('single-use refresh tokens hold for five requests at once, and for commands beside the app', async ({
  startGenie,
  tab,
  app,
  askByCommand,
}) => {
  const genie = await startGenie();
  const { page, dataFolder } = app;
  await connectWithStaleToken(page, genie, tab);
  const spent = await savedRefreshToken(app);

  genie.backend.clockAheadSeconds = 400;
  expect(await fiveAtOnce(page)).toMatchObject(Array(5).fill({ ok: true }));
  await expect.poll(() => tokenRequests(genie)).toEqual([200, 200]);

  const command = () => askByCommand(['--deployment', 'Staging', 'Hello?'], { dataFolder });
  await genie.realm.change({ accessTokenLifespan: 3000 });
  genie.backend.clockAheadSeconds = 1600;
  const turns = await Promise.all([command(), command(), command(), answerTo(page)]);
  expect(turns).toMatchObject(Array(4).fill({ outcome: 'complete' }));
  await expect.poll(() => tokenRequests(genie)).toEqual(Array(6).fill(200));

  expect(await redeem(tab, genie, spent)).toMatchObject({ error: 'invalid_grant' });
});

test('a session that an administrator ends gives one prompt and one refresh', async ({
  startGenie,
  tab,
  page,
}) => {
  const genie = await startGenie();
  await connectWithStaleToken(page, genie, tab);
  await genie.realm.endSessionsOf('support');
  genie.backend.clockAheadSeconds = 400;

  expect(await fiveAtOnce(page)).toMatchObject(
    Array(5).fill({ problem: { code: 'sign-in-needed' } }),
  );
  await expect(signInStatus(page)).toContainText('Sign-in ended');
  await expect(page.getByRole('button', { name: 'Sign in', exact: true })).toHaveCount(1);
  expect((await answerTo(page)).text).toContain('an administrator has ended it');
  expect(tokenRequests(genie)).toEqual([200, 400]);

  await signIn(page, logIn(tab, 'support'));
  expect(await answerTo(page)).toMatchObject({ outcome: 'complete' });
});

test('a user with an 8 KB token and no admin role can ask, and is told which role is missing', async ({
  startGenie,
  tab,
  page,
}) => {
  const genie = await startGenie();
  await connect(page, genie, logIn(tab, 'inspector'));
  expect(await answerTo(page)).toMatchObject({ outcome: 'complete' });
  expect(genie.backend.askedWith[0].token.length).toBeGreaterThan(8192);

  await showScreen(page, 'Queries');
  await expect(page.getByRole('alert')).toContainText('needs the realm role “admin”');
});

test('over HTTP/1.1 nginx refuses an 8 KB token, and that is named', async ({
  startGenie,
  tab,
  page,
}) => {
  await connect(page, await startGenie({ tls: false }), logIn(tab, 'inspector'));
  expect(await answerTo(page)).toMatchObject({
    outcome: 'failed',
    text: expect.stringContaining('large_client_header_buffers'),
  });
});

test('a service account asks with no person', async ({ startGenie, askByCommand }) => {
  const genie = await startGenie();
  const askWith = (secret) =>
    askByCommand(['--url', genie.origin, '--ca', genie.certificate.file, 'Hello?'], {
      env: {
        GENIE_CONSOLE_CLIENT_ID: serviceAccount.clientId,
        GENIE_CONSOLE_CLIENT_SECRET: secret,
      },
    });
  expect(await askWith(serviceAccount.secret)).toMatchObject({ code: 0, outcome: 'complete' });
  expect(genie.backend.askedWith).toMatchObject([{ azp: serviceAccount.clientId }]);
  expect(await askWith('wrong')).toMatchObject({ code: 1, problem: { code: 'sign-in-refused' } });
});

test('sign-in, chat and probes go through a proxy, and its 407 is named', async ({
  startGenie,
  tab,
  tinyproxy,
  launch,
  askByCommand,
}) => {
  // Without TLS the proxy sees each request, and signs it.
  const genie = await startGenie({ tls: false });
  const { page } = await launch({ env: (await tinyproxy()).env });
  await connect(page, genie, logIn(tab, 'support'));
  expect(await answerTo(page)).toMatchObject({ outcome: 'complete' });
  await showScreen(page, 'Health');
  await expect(stateOf(page, 'keycloak')).toHaveText('Up');
  const browserPages = /^\/auth\/(resources|realms\/genie\/(login-actions|.*\/auth$))|favicon/;
  const fromConsole = genie.requests().filter(({ path }) => !browserPages.test(path));
  expect(fromConsole.filter(({ via }) => !via.includes('tinyproxy'))).toEqual([]);
  expect(fromConsole.map(({ path }) => path)).toEqual(
    expect.arrayContaining([tokenPath, '/api/queries/stream', '/api/health']),
  );

  const { env } = await tinyproxy({ wantsSignIn: true });
  for (const url of [genie.origin, genie.origin.replace('http:', 'https:')]) {
    expect(await askByCommand(['--url', url, 'Hello?'], { env })).toMatchObject({
      outcome: 'failed',
      problem: { code: 'proxy-sign-in-needed' },
    });
  }
});

test('the kit’s example signs in on Keycloak’s page', async ({
  startGenie,
  browserPath,
  scratch,
}) => {
  const genie = await startGenie({ tls: false });
  await genie.realm.applySnippet();
  const [node, ...args] = tool('playwright', 'test', 'e2e/example', `--output=${scratch()}`);
  const { stdout } = await promisify(execFile)(node, args, {
    env: {
      ...process.env,
      GENIE_ADDRESS: genie.origin,
      GENIE_USER: 'support',
      GENIE_PASSWORD: password,
      BROWSER: browserPath,
    },
  });
  expect(stdout).toContain('1 passed');
  expect(genie.backend.askedWith).toHaveLength(2);
});
