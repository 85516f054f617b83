import { z } from 'zod';
import {
  deploymentSchema,
  type AuthoritySummary,
  type ClientCertificate,
  type Deployment,
  type DeploymentEntry,
  type Discovery,
} from '../deployment';
import type { Problem } from '../problem';
import type { Capabilities } from '../product';
import type { SignInState } from '../sign-in';
import { call, event } from './channel';

const id = z.string();
const { trust } = deploymentSchema.shape;

export const deploymentCalls = {
  'deployments.list': call(z.void()).returns<DeploymentEntry[]>(),
  /** Why the list holds only the demos, if the settings file cannot be read. */
  'deployments.fileProblem': call(z.void()).returns<Problem | null>(),
  'deployments.discover': call(z.object({ address: z.string(), trust })).returns<Discovery>(),
  'deployments.settings': call(id).returns<Deployment>(),
  /** What a deployment would have as this product, for settings that are not yet saved. */
  'deployments.capabilities': call(
    deploymentSchema.pick({ id: true, product: true }),
  ).returns<Capabilities>(),
  'deployments.save': call(deploymentSchema).returns(),
  'deployments.remove': call(id).returns(),
  /** Asks for a certificate file, and gives its certificates as PEM; none if the user cancels. */
  'deployments.chooseAuthorities': call(z.void()).returns<string[]>(),
  'deployments.describeAuthority': call(z.string()).returns<AuthoritySummary>(),
  /** Asks for a certificate with its key; null if the user cancels. Saving settings keeps it. */
  'deployments.chooseClientCertificate': call(z.void()).returns<ClientCertificate | null>(),
  /** Opens the files that were chosen last with this password. */
  'deployments.unlockClientCertificate': call(z.string()).returns<ClientCertificate>(),
  'deployments.proxyLogins': call(z.void()).returns<{ proxy: string; user: string }[]>(),
  'deployments.saveProxyLogin': call(
    z.object({ proxy: z.string(), user: z.string(), password: z.string() }),
  ).returns(),
  'deployments.forgetProxyLogin': call(z.string()).returns(),
  'deployments.signInState': call(id).returns<SignInState>(),
  /** Ends when the user has signed in or has cancelled. */
  'deployments.signIn': call(z.object({ id, openBrowser: z.boolean() })).returns(),
  'deployments.cancelSignIn': call(id).returns(),
  'deployments.signOut': call(id).returns(),
};

export const deploymentEvents = {
  /** Settings or a sign-in may have changed. */
  'deployments.changed': event(),
};
