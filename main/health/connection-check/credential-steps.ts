import { randomUUID } from 'node:crypto';
import { isDemo } from '#contract/demo';
import { defaultSignIn } from '#contract/deployment';
import { problemOf } from '#contract/problem';
import type { TokenFacts } from '#contract/sign-in';
import { word } from '#contract/word';
import { counted } from '#contract/wording';
import { capabilitiesOf } from '../../products/products';
import { type Keychain, secretName } from '../../auth/keychain';
import type { Connection } from '../../deployment/connection';
import { passed, skipped, warning, withoutSignIn } from './finding';

/** Only a warning, since a sign-in works without a keychain until the console closes. */
export async function checkKeychain({ deployment }: Connection, keychain: Keychain) {
  if (!deployment.signIn) return withoutSignIn;
  if (isDemo(deployment.id)) return skipped('A demo signs in afresh each run, and keeps nothing.');
  const name = secretName(deployment.id, 'check');
  const written = randomUUID();
  const unusable = (cause: string, nextStep: string) =>
    warning('no-keychain', `${cause} A sign-in lasts only until the console closes.`, nextStep);
  try {
    await keychain.set(name, written);
    const read = await keychain.get(name);
    await keychain.delete(name);
    return read === written
      ? passed('A test entry was written, read and deleted.')
      : unusable('The keychain did not keep a test entry.', 'Unlock the keychain.');
  } catch (error) {
    const { message, nextStep } = problemOf(error);
    return unusable(word(message), word(nextStep));
  }
}

function describe({ userName, azp, roles, expiresAt }: TokenFacts) {
  const minutes = expiresAt === null ? null : Math.round((expiresAt - Date.now()) / 60_000);
  const facts = [
    `Signed in as ${userName ?? 'an unnamed user'}`,
    `client (azp) ${azp ?? 'not stated'}`,
    roles.length > 0 ? `roles ${roles.join(', ')}` : 'no roles',
    minutes !== null && `expires in ${minutes < 1 ? 'under a minute' : counted(minutes, 'minute')}`,
  ];
  return `${facts.filter(Boolean).join('; ')}.`;
}

export async function checkToken({ credentials, deployment }: Connection) {
  if (!credentials) return withoutSignIn;
  await credentials.token();
  const facts = credentials.facts();
  if (!facts) return passed('There is a token, but it does not say whose it is.');
  if (!capabilitiesOf(deployment).signIn) return passed(describe(facts));

  // No route tells ChatQnA's release, so this can only be a warning.
  const accepted = defaultSignIn(deployment.address).clientId;
  if (facts.azp !== accepted) {
    return warning(
      'client-not-accepted',
      `${describe(facts)} ChatQnA up to 2.1.0 accepts only the client ${accepted}: with any other, all else works but questions get no answer.`,
      `If they do not, ask the administrator to add the console’s redirect address to ${accepted}, and use that client in Settings.`,
    );
  }
  const limits = ' Without the admin role, citizens’ queries and the log summary cannot be read.';
  return passed(describe(facts) + (facts.roles.includes('admin') ? '' : limits));
}
