import {
  type CheckStep,
  checkSteps,
  type StepOutcome,
  type StepResult,
} from '#contract/connection-check';
import { problemOf } from '#contract/problem';
import type { Keychain } from '../../auth/keychain';
import type { Connection } from '../../deployment/connection';
import { checkApi } from './api-step';
import { checkKeychain, checkToken } from './credential-steps';
import { checkAddress, checkCertificate, checkProxy, makeContact } from './network-steps';
import { checkClock, checkDiscovery, checkIssuer, discoverProvider } from './provider-steps';

/** Gives each step's result as it is known, and stops after the first that fails. */
export async function* checkConnection(
  connection: Connection,
  keychain: Keychain,
): AsyncGenerator<StepResult> {
  const outcomes = outcomesInOrder(connection, keychain);
  for (const step of Object.keys(checkSteps) as CheckStep[]) {
    try {
      const { done, value } = await outcomes.next();
      if (done) return;
      yield { step, ...value };
    } catch (error) {
      yield { step, state: 'failed', problem: problemOf(error) };
      return;
    }
  }
}

/** In the order of `checkSteps`. */
async function* outcomesInOrder(
  connection: Connection,
  keychain: Keychain,
): AsyncGenerator<StepOutcome, void> {
  const contact = await makeContact(connection);
  yield checkAddress(connection, contact);
  yield checkProxy(connection, contact);
  yield checkCertificate(connection, contact);
  if (!contact.reply) return;

  const provider = await discoverProvider(connection);
  yield checkDiscovery(provider);
  yield checkIssuer(provider);
  yield checkClock((provider ?? contact.reply).clockAheadMs, { signsIn: provider !== null });
  yield checkKeychain(connection, keychain);
  yield checkToken(connection);
  yield checkApi(connection, contact.reply);
}
