import { randomUUID } from 'node:crypto';
import { isDemo } from '#contract/demo';
import { defaultSignIn } from '#contract/deployment';
import { problemOf } from '#contract/problem';
import type { TokenFacts } from '#contract/sign-in';
import { definePhrases, sentences, type Words } from '#contract/phrase';
import { capabilitiesOf } from '../../products/products';
import { type Keychain, secretName } from '../../auth/keychain';
import type { Connection } from '../../deployment/connection';
import { passed, skipped, warning, withoutSignIn } from './step-outcome';

const says = definePhrases('check-credentials', {
  thisRunOnly: 'A sign-in lasts only until the console closes.',
  user: 'You are signed in as {userName}.',
  unnamed: 'You are signed in as a user with no name.',
  client: 'The client (azp) is {azp}.',
  noClient: 'The token names no client (azp).',
  roles: 'Your roles: {roles}.',
  noRoles: 'You have no roles.',
  expires:
    'The token expires in {minutes, plural, =0 {under a minute} one {# minute} other {# minutes}}.',
  otherClient:
    'ChatQnA up to 2.1.0 accepts only the client {accepted}: with any other, all else works but questions get no answer.',
  notAdmin: 'Without the admin role, citizens’ queries and the log summary cannot be read.',
  demo: 'A demo signs in afresh each run, and keeps nothing.',
  kept: 'A test entry was written, read and deleted.',
  notKept: 'The keychain did not keep a test entry.',
  unlock: 'Unlock the keychain.',
  opaque: 'There is a token, but it does not say whose it is.',
  addRedirect:
    'If they do not, ask the administrator to add the console’s redirect address to {accepted}, and use that client in Settings.',
});

/** Only a warning, since a sign-in works without a keychain until the console closes. */
export async function checkKeychain({ deployment }: Connection, keychain: Keychain) {
  if (!deployment.signIn) return withoutSignIn;
  if (isDemo(deployment.id)) return skipped(says.demo);
  const name = secretName(deployment.id, 'check');
  const written = randomUUID();
  const unusable = (reason: Words, nextStep: Words) =>
    warning('no-keychain', sentences(reason, says.thisRunOnly), nextStep);
  try {
    await keychain.set(name, written);
    const read = await keychain.get(name);
    await keychain.delete(name);
    return read === written ? passed(says.kept) : unusable(says.notKept, says.unlock);
  } catch (error) {
    const { message, nextStep } = problemOf(error);
    return unusable(message, nextStep);
  }
}

function describe({ userName, azp, roles, expiresAt }: TokenFacts) {
  const minutes =
    expiresAt === null ? null : Math.max(0, Math.round((expiresAt - Date.now()) / 60_000));
  return sentences(
    userName === null ? says.unnamed : says.user({ userName }),
    azp === null ? says.noClient : says.client({ azp }),
    roles.length > 0 ? says.roles({ roles }) : says.noRoles,
    minutes !== null && says.expires({ minutes }),
  );
}

export async function checkToken({ credentials, deployment }: Connection) {
  if (!credentials) return withoutSignIn;
  await credentials.token();
  const facts = credentials.facts();
  if (!facts) return passed(says.opaque);
  if (!capabilitiesOf(deployment).signIn) return passed(describe(facts));

  // No route tells ChatQnA's release, so this can only be a warning.
  const accepted = defaultSignIn(deployment.address).clientId;
  if (facts.azp !== accepted) {
    return warning(
      'client-not-accepted',
      sentences(describe(facts), says.otherClient({ accepted })),
      says.addRedirect({ accepted }),
    );
  }
  return passed(sentences(describe(facts), !facts.roles.includes('admin') && says.notAdmin));
}
