import { readFileSync } from 'node:fs';
import { visitSignInPage } from '../main/demo/sign-in-visitor';
import { expectAccessible } from './fixtures/accessibility';
import { clipboardText } from './fixtures/outside';
import { addDeployment, editDeployment, expect, showScreen, signIn, test } from './fixtures/test';

const certificates = JSON.parse(readFileSync('main/deployment/fixtures/certificates.json', 'utf8'));

const dialogOf = (page) => page.getByRole('dialog', { name: 'Check my connection' });
const stepOf = (page, name) => dialogOf(page).getByRole('listitem', { name, exact: true });
const close = (page) => dialogOf(page).getByRole('button', { name: 'Close' }).click();

async function check(page) {
  if (await dialogOf(page).isVisible()) {
    await dialogOf(page).getByRole('button', { name: 'Check again' }).click();
  } else {
    await showScreen(page, 'Health');
    await page.getByRole('button', { name: 'Check my connection' }).click();
  }
}

async function expectStopAt(page, step, words) {
  await check(page);
  await expect(dialogOf(page).getByRole('status')).toHaveText(`The check stopped at “${step}”.`);
  await expect(stepOf(page, step)).toContainText(words);
  await expect(stepOf(page, step)).toContainText('What to do:');
  if (step !== 'API') await expect(stepOf(page, 'API')).toContainText('Not checked');
}

test('the check leads from an untrusted certificate to a working connection', async ({
  app,
  page,
  startDeployment,
}) => {
  const issued = [];
  const asked = [];
  const server = await startDeployment({
    tls: { key: certificates.serverKey, cert: certificates.selfSigned },
    onTokens: (tokens) => issued.push(tokens.access_token),
    onRequest: ({ method, url }) => method === 'POST' && url.startsWith('/api') && asked.push(url),
  });
  const plain = await startDeployment();
  await addDeployment(page, { address: plain.origin, name: 'Staging' });
  await editDeployment(page, 'Staging', {
    address: server.origin,
    signIn: { issuer: server.issuer },
  });

  await expectStopAt(page, 'Certificate', 'is self-signed');
  await expect(stepOf(page, 'Address')).toContainText('Passed');
  await expectAccessible(page, 'dialog');
  await dialogOf(page).getByRole('button', { name: 'Trust this certificate' }).click();
  await expect(dialogOf(page).getByRole('button', { name: 'Trust this certificate' })).toBeHidden();

  server.setServiceRunning('keycloak', false);
  await expectStopAt(page, 'Discovery', 'Keycloak behind it does not (502)');
  server.setServiceRunning('keycloak', true);
  await expectStopAt(page, 'Token', 'You are not signed in');
  await expect(stepOf(page, 'Keychain')).toContainText('Passed');
  await close(page);
  await signIn(page, (link) => visitSignInPage(link, { ca: certificates.selfSigned }));

  server.setServiceRunning('backend', false);
  await expectStopAt(page, 'API', 'the backend behind it does not (502)');
  server.setServiceRunning('backend', true);
  await check(page);
  await expect(dialogOf(page).getByRole('status')).toHaveText(
    /^Your connection works\. No question was sent/,
  );
  await expect(dialogOf(page).getByText('Passed')).toHaveCount(9);

  await dialogOf(page).getByRole('button', { name: 'Copy the results' }).click();
  const copied = () => clipboardText(app);
  await expect
    .poll(copied)
    .toMatch(/Token: passed.*\(azp\) is genie-app.*roles: .*admin.*expires in/);
  expect(await copied()).not.toContain(issued[0].split('.')[2]);
  expect(asked).toEqual([]);

  server.setServiceRunning('nginx', false);
  await expectStopAt(page, 'Address', /broke|refused/);
});

test('a web page, another issuer and a wrong clock are each named', async ({ page, serve }) => {
  let issuer;
  let aheadMinutes = 0;
  const origin = await serve(({ url }, response) => {
    response.setHeader('date', new Date(Date.now() + aheadMinutes * 60_000).toUTCString());
    const publishes = issuer && url.endsWith('/openid-configuration');
    response.end(
      publishes ? JSON.stringify({ issuer, token_endpoint: `${issuer}/token` }) : '<!doctype html>',
    );
  });
  await addDeployment(page, { address: origin, name: 'Staging', anyway: true });
  await expectStopAt(page, 'Discovery', 'has no OpenID discovery document');

  issuer = `${origin}/realms/genie`;
  await expectStopAt(page, 'Issuer', `Keycloak calls itself ${issuer}`);

  issuer = `${origin}/auth/realms/genie`;
  aheadMinutes = 20;
  await expectStopAt(page, 'Clock', 'is 20 minutes behind the server’s');

  await close(page);
  await editDeployment(page, 'Staging', { signIn: null });
  await expectStopAt(page, 'API', 'does not answer as GENIE.AI’s backend');
  await expect(stepOf(page, 'Clock')).toContainText('Warning');
  await expect(stepOf(page, 'Token')).toContainText('Skipped');
});

test('a proxy that wants a sign-in is named', async ({ launch, serve, startDeployment }) => {
  const server = await startDeployment();
  const proxy = await serve((_request, response) =>
    response.writeHead(407, { 'proxy-authenticate': 'Basic realm="office"' }).end(),
  );
  const { page } = await launch({
    args: [`--proxy-server=${proxy}`, '--proxy-bypass-list=<-loopback>'],
  });
  await addDeployment(page, { address: server.origin, name: 'Staging', anyway: true });
  await expectStopAt(page, 'Proxy', `(407). The proxy is ${new URL(proxy).host}.`);
  await expect(stepOf(page, 'Address')).toContainText('Skipped');
});
