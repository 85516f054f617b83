import { expect, test } from 'vitest';
import { memoryKeychain } from '../../auth/fixtures/memory-keychain';
import { ProxyLogins } from './proxy-logins';

const proxy = 'proxy.test:3128';
const login = { user: 'MINISTRY\\amina', password: 'p@ss: wörd' };

test('a login goes to its own host and port alone, and is listed without its password', async () => {
  const { keychain, entries } = memoryKeychain();
  await new ProxyLogins(keychain, {}).save(proxy, login);
  const logins = new ProxyLogins(keychain, {});
  expect(await logins.require(proxy)).toMatchObject(login);
  expect(await logins.list()).toEqual([{ proxy, user: login.user }]);
  for (const other of ['proxy.test:8080', 'other.test:3128'])
    await expect(logins.require(other)).rejects.toMatchObject({ problem: { proxy: other } });

  await logins.forget(proxy);
  await expect(logins.require(proxy)).rejects.toThrow('asks for a sign-in');
  expect(entries.size).toBe(0);
});

test('a refused password is not tried again until it is entered again', async () => {
  const logins = new ProxyLogins(memoryKeychain().keychain, {});
  await logins.save(proxy, login);
  logins.noteRefusal(proxy);
  await expect(logins.require(proxy)).rejects.toThrow('did not accept');
  await logins.save(proxy, login);
  expect(await logins.require(proxy)).toMatchObject(login);
});

test('with no keychain, the environment gives the login of the proxy that it names', async () => {
  const userPart = [login.user, login.password].map(encodeURIComponent).join(':');
  const noKeychain = { get: () => Promise.reject(new Error('no keychain')) };
  const logins = new ProxyLogins(noKeychain, { HTTPS_PROXY: `http://${userPart}@${proxy}/` });
  expect(await logins.require(proxy)).toMatchObject(login);
  await expect(logins.require('other.test:3128')).rejects.toThrow('asks for a sign-in');
});
