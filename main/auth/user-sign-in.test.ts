import { expect, onTestFinished, test, vi } from 'vitest';
import { visitSignInPage } from '../demo/sign-in-visitor';
import { scratchFolder } from '../runtime/fixtures/scratch-folder';
import { memoryKeychain } from './fixtures/memory-keychain';
import { problem, startRealm } from './fixtures/realm';
import { SignInStore } from './sign-in-store';
import { UserSignIn } from './user-sign-in';

async function signedIn() {
  const realm = await startRealm();
  const { keychain, entries, vault } = memoryKeychain();
  const dataFolder = scratchFolder();
  /** The same deployment, as another process would open it. */
  async function open(client = realm.client) {
    const store = new SignInStore(keychain, client, dataFolder, {
      deploymentId: 'staging',
      origin: 'https://genie.test',
    });
    const session = new UserSignIn({ provider: realm.provider, store, onChange() {} });
    await session.restore();
    return session;
  }
  const session = await open();
  await session.signIn(visitSignInPage);
  const refresh = async () => session.token(await session.token());
  return { ...realm, entries, vault, session, open, refresh };
}

test('a token is used until shortly before it expires, then renewed once for all', async () => {
  const { session, issued } = await signedIn();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  vi.advanceTimersByTime(200_000);
  expect(await session.token()).toBe(issued[0].access_token);
  vi.advanceTimersByTime(90_000);
  const tokens = await Promise.all([session.token(), session.token(), session.token()]);
  expect(issued).toHaveLength(2);
  expect(tokens).toEqual(Array(3).fill(issued[1].access_token));
});

test('processes that refresh together never spend a token twice', async () => {
  const { open, issued, refresh } = await signedIn();
  const others = [await open(), await open(), await open()];
  await Promise.all([refresh(), ...others.map((other) => other.token())]);
  expect(issued).toHaveLength(5);
});

test('an outage keeps the sign-in; the provider’s refusal ends it', async () => {
  const { server, session, entries, refresh } = await signedIn();
  server.setServiceRunning('keycloak', false);
  await expect(refresh()).rejects.toMatchObject(problem('sign-in-unavailable'));
  expect(session.state()).toMatchObject({ kind: 'signed-in', inKeychain: true });

  server.setServiceRunning('keycloak', true);
  await session.token();
  server.endSessions();
  await expect(refresh()).rejects.toMatchObject(problem('sign-in-needed'));
  expect(session.state().kind).toBe('signed-out');
  expect(entries.size).toBe(0);
});

test('a sign-out in another process is noticed at the next refresh', async () => {
  const { session, open, refresh } = await signedIn();
  await (await open()).signOut();
  await expect(refresh()).rejects.toMatchObject(problem('sign-in-needed'));
  expect(session.state().kind).toBe('signed-out');
});

test('a sign-out during a refresh leaves no token behind', async () => {
  const { session, entries } = await signedIn();
  await Promise.allSettled([session.token(await session.token()), session.signOut()]);
  expect(entries.size).toBe(0);
  await expect(session.token()).rejects.toMatchObject(problem('sign-in-needed'));
});

test('a keychain that stops taking writes leaves a sign-in for this run, and no spent token', async () => {
  const { session, vault, entries, issued, refresh } = await signedIn();
  vault.setPassword = vi.fn().mockRejectedValue(new Error('locked'));
  await refresh();
  expect(session.state()).toMatchObject({ kind: 'signed-in', inKeychain: false });
  expect(entries.size).toBe(0);
  expect(await refresh()).toBe(issued[2].access_token);
});

test('a token that was saved for another issuer or client counts as none', async () => {
  const { open, client } = await signedIn();
  for (const change of [{ clientId: 'other' }, { issuer: `${client.issuer}-other` }]) {
    expect((await open({ ...client, ...change })).state().kind).toBe('signed-out');
  }
});

test('cancelling a second sign-in keeps the first', async () => {
  const { session } = await signedIn();
  let whileWaiting;
  await session.signIn(async () => {
    whileWaiting = session.state();
    session.cancelSignIn();
  });
  expect(whileWaiting.kind).toBe('waiting');
  expect(session.state().kind).toBe('signed-in');
});
