import { UnsecuredJWT } from 'jose';
import { expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { givenToken } from '../../auth/credentials';
import { memoryKeychain } from '../../auth/fixtures/memory-keychain';
import { checkKeychain, checkToken } from './credential-steps';

const deployment = { id: 'staging', address: 'https://genie.test', product: 'genie', signIn: {} };

async function checkClaims(azp, roles) {
  const token = new UnsecuredJWT({ preferred_username: 'operator', azp, realm_access: { roles } })
    .setExpirationTime('5m')
    .encode();
  return worded(await checkToken({ deployment, credentials: givenToken(token) }));
}

test('a token is described by its claims', async () => {
  expect(await checkClaims('genie-app', ['admin'])).toEqual({
    state: 'passed',
    detail:
      'You are signed in as operator. The client (azp) is genie-app. Your roles: admin. The token expires in 5 minutes.',
  });
  expect((await checkClaims('genie-app', [])).detail).toContain('Without the admin role');
});

test('a client that released ChatQnA refuses is a warning', async () => {
  const { state, problem } = await checkClaims('genie-console', ['admin']);
  expect(state).toBe('warning');
  expect(problem.message).toMatch(
    /\(azp\) is genie-console.*up to 2\.1\.0 accepts only the client genie-app/,
  );
});

test('the keychain is left as it was, and a locked one is a warning', async () => {
  const { keychain, entries, vault } = memoryKeychain();
  expect((await checkKeychain({ deployment }, keychain)).state).toBe('passed');
  expect(entries.size).toBe(0);
  vault.setPassword = () => Promise.reject(new Error('locked'));
  expect(await checkKeychain({ deployment }, keychain)).toMatchObject({
    state: 'warning',
    problem: { code: 'no-keychain' },
  });
});
