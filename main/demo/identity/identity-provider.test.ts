import { decodeJwt } from 'jose';
import * as oidc from 'openid-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { discover, signedInDemo } from '../fixtures/demo-client';
import { visitSignInPage } from '../sign-in-visitor';

const invalidGrant = { error: 'invalid_grant' };

test('a plain sign-in gives tokens shaped like those of Keycloak', async () => {
  const { server, configuration, tokens } = await signedInDemo();
  expect(configuration.serverMetadata().token_endpoint).toBe(
    `${server.origin}/auth/realms/genie/protocol/openid-connect/token`,
  );
  expect(tokens.claims().preferred_username).toBe('operator');
  expect(decodeJwt(tokens.access_token)).toMatchObject({
    iss: server.issuer,
    azp: 'genie-app',
    realm_access: { roles: ['admin'] },
  });
});

test('a refresh token, however long, works once', async () => {
  const { configuration, tokens } = await signedInDemo({ refreshTokenBytes: 3000 });
  const next = await oidc.refreshTokenGrant(configuration, tokens.refresh_token);
  expect(next.refresh_token).toHaveLength(3000);
  expect(decodeJwt(next.access_token).azp).toBe('genie-app');
  await expect(oidc.refreshTokenGrant(configuration, tokens.refresh_token)).rejects.toMatchObject(
    invalidGrant,
  );
});

test.each([
  ['revocation', (demo) => oidc.tokenRevocation(demo.configuration, demo.tokens.refresh_token)],
  ['endSessions', (demo) => demo.server.endSessions()],
])('%s ends the sign-in', async (_name, end) => {
  const demo = await signedInDemo();
  await end(demo);
  const refresh = oidc.refreshTokenGrant(demo.configuration, demo.tokens.refresh_token);
  await expect(refresh).rejects.toMatchObject(invalidGrant);
});

test('the API refuses a missing, foreign or expired token', async () => {
  const [{ call, tokens }, other] = [await signedInDemo(), await signedInDemo()];
  const refusalOf = async (token) => {
    const response = await call('/api/files', undefined, { authorization: `Bearer ${token}` });
    return [response.status, (await response.json()).error];
  };
  expect(await refusalOf('')).toEqual([401, 'UNAUTHENTICATED']);
  expect(await refusalOf(other.tokens.access_token)).toEqual([401, 'TOKEN_INVALID']);
  vi.setSystemTime(Date.now() + 301_000);
  onTestFinished(() => void vi.useRealTimers());
  expect(await refusalOf(tokens.access_token)).toEqual([401, 'TOKEN_EXPIRED']);
});

test.each([
  [undefined, 'error'],
  [['pipeline'], 'response'],
])('with the allow-list %j a service account gets the key “%s”', async (allowedClients, key) => {
  const serviceAccount = { clientId: 'pipeline', clientSecret: 'secret' };
  const { server, post } = await signedInDemo({ serviceAccount, allowedClients });
  const tokens = await oidc.clientCredentialsGrant(
    await discover(server.issuer, 'pipeline', 'secret'),
  );
  const authorization = `Bearer ${tokens.access_token}`;
  const response = await post('/v1/chatqna', 'Passport', {}, { authorization });
  expect(response.status).toBe(200);
  expect(await response.json()).toHaveProperty(key);
});

test('a test can observe requests and issued tokens', async () => {
  const [onRequest, onTokens] = [vi.fn(), vi.fn()];
  const { ask, tokens } = await signedInDemo({ onRequest, onTokens });
  await ask('Passport');
  expect(onTokens).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ refresh_token: tokens.refresh_token }),
    'authorization_code',
  );
  expect(onRequest.mock.lastCall[0]).toMatchObject({
    url: '/api/queries/stream',
    body: expect.stringContaining('Passport'),
  });
});

test('the visitor reports a sign-in page that shows an error', async () => {
  const { server } = await signedInDemo();
  const url = `${server.issuer}/protocol/openid-connect/auth?client_id=unknown`;
  await expect(visitSignInPage(url)).rejects.toThrow('stopped with status 400');
});
