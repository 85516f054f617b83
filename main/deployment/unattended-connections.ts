import { createHash } from 'node:crypto';
import type { DemoId } from '#contract/demo';
import {
  type ClientCertificate,
  defaultSignIn,
  type Deployment,
  deploymentSchema,
} from '#contract/deployment';
import { refuse } from '#contract/problem';
import { signInWithBrowser } from '../auth/browser-flow';
import { givenToken, unattended } from '../auth/credentials';
import { Provider } from '../auth/provider';
import type { DemoHost } from '#contract/demo-host';
import type { Products } from '#contract/product';
import { definePhrases } from '#contract/phrase';
import { withoutSecrets } from '#contract/origin';
import { parseAddress } from './address';
import { Connection } from './connection';
import type { NetworkSecrets } from './network-secrets';

const says = definePhrases('given-token', {
  malformed: 'The token holds spaces, line breaks or other characters that no token has.',
  alone: 'Give the access token alone, on one line.',
});

export interface ServiceAccount {
  clientId: string;
  clientSecret: string;
}

export interface UrlTarget {
  url: string;
  token?: string;
  /** As PEM. */
  authorities?: string[];
  client?: ClientCertificate;
  serviceAccount?: ServiceAccount;
}

/** A demo signs in by the same code flow as a person, with the demo playing the browser. */
export async function connectToDemo(
  id: DemoId,
  deployment: Deployment,
  demos: DemoHost,
  secrets: NetworkSecrets,
) {
  const connection = new Connection(
    deployment,
    (fetch) => {
      if (!deployment.signIn) return null;
      const provider = new Provider(deployment.signIn, fetch);
      return unattended(() =>
        signInWithBrowser(provider, (link) => demos.visitSignInPage(id, link)),
      );
    },
    secrets,
  );
  await connection.credentials?.token();
  return connection;
}

export function connectAsService(
  deployment: Deployment,
  account: ServiceAccount,
  secrets: NetworkSecrets,
) {
  const { issuer } = deployment.signIn ?? defaultSignIn(deployment.address);
  return new Connection(
    deployment,
    (fetch) => {
      const provider = new Provider({ issuer, ...account }, fetch);
      return unattended(() => provider.signInAsService());
    },
    secrets,
  );
}

export function connectToUrl(
  { url, token, authorities, client, serviceAccount }: UrlTarget,
  products: Products,
  secrets: NetworkSecrets,
) {
  const { address, route, issuer } = parseAddress(url);
  const bearer = token?.trim().replace(/^Bearer\s+/i, '');
  if (bearer && !/^[!-~]+$/.test(bearer)) {
    refuse('bad-token', says.malformed, says.alone);
  }
  const hasCredentials = Boolean(bearer) || serviceAccount !== undefined;
  const defaults = defaultSignIn(address);
  const deployment: Deployment = {
    ...deploymentSchema.parse({
      id: `url-${createHash('sha256').update(`${route} ${address}`).digest('hex').slice(0, 16)}`,
      name: route,
      address,
      route,
      product: products.recognise({ backend: route === 'backend', signIn: hasCredentials }),
      signIn: hasCredentials ? { ...defaults, issuer: issuer ?? defaults.issuer } : null,
      trust: { authorities, client },
    }),
    // A URL may be longer than a name that a user types.
    name: withoutSecrets(url),
  };
  if (serviceAccount) return connectAsService(deployment, serviceAccount, secrets);
  return new Connection(deployment, () => (bearer ? givenToken(bearer) : null), secrets);
}
