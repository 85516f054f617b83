import { expect, onTestFinished, test, vi } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { visitSignInPage } from '../demo/sign-in-visitor';
import { signInWithBrowser } from './browser-flow';
import { problem, startRealm } from './fixtures/realm';

function callbackOf(link, parameters = {}) {
  const { searchParams } = new URL(link);
  const query = new URLSearchParams({ state: searchParams.get('state'), ...parameters });
  return `${searchParams.get('redirect_uri')}?${query}`;
}

test('a callback with another state is turned away, and the sign-in goes on', async () => {
  const { provider } = await startRealm();
  let status;
  const grant = await signInWithBrowser(provider, async (link) => {
    ({ status } = await fetch(callbackOf(link, { state: 'stale', code: 'old' })));
    await visitSignInPage(link);
  });
  expect(status).toBe(400);
  expect(grant).toMatchObject({ userName: 'operator', roles: ['admin'] });
});

const refusalOf = (attempt) => attempt.catch((error) => worded({ problem: error.problem }));

test('the provider’s refusal is passed on', async () => {
  const { provider, server } = await startRealm();
  const denial = { error: 'access_denied', iss: server.issuer };
  expect(
    await refusalOf(signInWithBrowser(provider, (link) => fetch(callbackOf(link, denial)))),
  ).toMatchObject(
    problem('sign-in-refused', { message: expect.stringContaining('access_denied') }),
  );
});

test('a browser that never comes back points to the redirect URI', async () => {
  const { provider } = await startRealm();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  expect(
    await refusalOf(signInWithBrowser(provider, () => vi.advanceTimersByTimeAsync(5 * 60_000))),
  ).toMatchObject(
    problem('sign-in-timed-out', {
      message: expect.stringContaining('redirect_uri'),
      nextStep: expect.stringMatching(/http:\/\/127\.0\.0\.1\/callback .* "genie-app"/),
    }),
  );
});

test('cancelling closes the port', async () => {
  const { provider } = await startRealm();
  const cancel = new AbortController();
  let callback;
  const visit = async (link) => {
    callback = callbackOf(link);
    cancel.abort();
  };
  await expect(signInWithBrowser(provider, visit, cancel.signal)).rejects.toThrow('aborted');
  await expect(fetch(callback)).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } });
});
