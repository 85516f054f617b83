import { expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { checkAddress, checkCertificate, makeContact } from './network-steps';

test.each([
  [30.5, 'passed', 'for 30 more days'],
  [3.5, 'warning', 'expires in 3 days'],
  [0.5, 'warning', 'expires within a day'],
  [-0.5, 'warning', 'has expired'],
])('a certificate with %d days left is %s', (days, state, words) => {
  const certificate = () => ({ issuer: 'Test CA', expiresAt: Date.now() + days * 86_400_000 });
  const outcome = checkCertificate(
    { deployment: { address: 'https://genie.test', trust: {} }, certificate },
    {},
  );
  expect(outcome.state).toBe(state);
  expect(worded(outcome.detail ?? outcome.problem.message)).toContain(words);
});

test.each([
  [30.5, 'passed', 'Support desk, was offered'],
  [3.5, 'warning', 'Support desk, expires in 3 days'],
  [-0.5, 'warning', 'Support desk, has expired'],
])('a client certificate with %d days left is %s', (days, state, words) => {
  const client = { subject: 'Support desk', expiresAt: Date.now() + days * 86_400_000 };
  const deployment = { address: 'https://genie.test', trust: { client } };
  const outcome = checkCertificate({ deployment, certificate: () => null }, {});
  expect(outcome.state).toBe(state);
  expect(worded(outcome.detail ?? outcome.problem.message)).toContain(words);
});

test('an address that no token may be sent to fails before any request', async () => {
  const connection = { deployment: { address: 'http://genie.test', signIn: {} } };
  const contact = await makeContact(connection);
  expect(() => checkAddress(connection, contact)).toThrow('is not encrypted');
});
