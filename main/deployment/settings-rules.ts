import { isDeepStrictEqual } from 'node:util';
import type { Deployment } from '#contract/deployment';
import { sameOrigin, withAddresses, withoutSecrets } from '#contract/origin';
import { plainAddress } from './address';

/** Of a saved deployment, or of one that was given with `--url`. An id means nothing to a user. */
export const looksLikeId = (text: string) => /^(url-[\da-f]{16}|[\da-f-]{36})$/.test(text);

export const sameName = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();

/** Whether a sign-in that was made under the first settings may be used under the second. */
export const sameSignIn = (a: Deployment, b: Deployment) =>
  sameOrigin(a.address, b.address) && isDeepStrictEqual(a.signIn, b.signIn);

/** Settings are shown, exported and quoted in messages, so no address in them holds a secret. */
export const withPlainAddresses = ({ signIn, ...settings }: Deployment): Deployment =>
  withAddresses(
    {
      ...settings,
      address: plainAddress(settings.address),
      signIn: signIn && { ...signIn, issuer: withoutSecrets(signIn.issuer) },
    },
    withoutSecrets,
  );
