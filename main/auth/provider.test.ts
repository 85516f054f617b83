import { expect, test, vi } from 'vitest';
import { problem, startRealm } from './fixtures/realm';
import { Provider } from './provider';

test('a web page is not taken for a realm', async () => {
  const { server, client } = await startRealm();
  const provider = new Provider({ ...client, issuer: `${server.origin}/realms/genie` }, fetch);
  await expect(provider.refresh('token')).rejects.toMatchObject(problem('issuer-not-found'));
});

test.each(['http://genie.example.org/realms/genie', 'http://127.0.0.1.example.org/realms/genie'])(
  'nothing is sent to the unencrypted %s',
  async (issuer) => {
    const send = vi.fn();
    const provider = new Provider({ issuer, clientId: 'genie-app' }, send);
    await expect(provider.refresh('token')).rejects.toMatchObject(problem('insecure-address'));
    expect(send).not.toHaveBeenCalled();
  },
);

test('a service account signs in with its secret, and only with that', async () => {
  const serviceAccount = { clientId: 'checks', clientSecret: 'right' };
  const { client } = await startRealm({ serviceAccount });
  const signInWith = (clientSecret) =>
    new Provider({ ...client, ...serviceAccount, clientSecret }, fetch).signInAsService();
  expect(await signInWith('right')).toMatchObject({ userName: 'service-account-checks' });
  await expect(signInWith('wrong')).rejects.toMatchObject(problem('sign-in-refused'));
});
