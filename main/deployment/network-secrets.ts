import type { Keychain } from '../auth/keychain';
import { Identities } from './client-certificate/identities';
import { ProxyLogins } from './proxy/proxy-logins';

/** What a request may need before it reaches a deployment. Nothing is read until it is needed. */
export const networkSecrets = (keychain: Keychain) => ({
  proxyLogins: new ProxyLogins(keychain, process.env),
  identities: new Identities(keychain),
});

export type NetworkSecrets = ReturnType<typeof networkSecrets>;
