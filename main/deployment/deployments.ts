import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { demoIds, demoNames, isDemo } from '#contract/demo';
import { type Deployment, type DeploymentEntry, deploymentSchema } from '#contract/deployment';
import { type Problem, ProblemError, problemOf, refuse } from '#contract/problem';
import type { Keychain } from '../auth/keychain';
import { Provider } from '../auth/provider';
import { SignInStore } from '../auth/sign-in-store';
import { UserSession } from '../auth/user-session';
import type { DemoHost } from '#contract/demo-host';
import type { Products } from '#contract/product';
import { JsonFile } from '../runtime/json-file';
import { Listeners } from '../runtime/listeners';
import { logFailure } from '../runtime/log';
import { plainAddress } from './address';
import { Connection } from './connection';
import { changesTo, demoChangesSchema, unchangedDemo, withChanges } from './demo-changes';
import {
  connectAsService,
  connectToDemo,
  connectToUrl,
  type ServiceAccount,
  type UrlTarget,
} from './unattended-connections';

const fileSchema = z.object({
  deployments: z.array(deploymentSchema).default([]),
  demos: z.partialRecord(z.enum(demoIds), demoChangesSchema).default({}),
});

interface Options {
  dataFolder: string;
  demos: DemoHost;
  keychain: Keychain;
  products: Products;
  openBrowser: (url: string) => Promise<void>;
}

const sameName = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();

/** The user's deployments and the demos: their settings, and one connection to each. */
export class Deployments {
  readonly #file;
  readonly #connections = new Map<string, Promise<Connection>>();
  readonly #changes = new Listeners();

  constructor(private readonly options: Options) {
    this.#file = new JsonFile(join(options.dataFolder, 'deployments.json'), 1, fileSchema);
  }

  /** With an unreadable settings file this lists the demos alone, and `fileProblem` says why. */
  list(): DeploymentEntry[] {
    const { deployments, demos } = this.#read();
    const own = deployments.map(({ id, name, route, product, idleLimitSeconds, address }) => {
      return { id, name, route, product, idleLimitSeconds, address, demo: false };
    });
    const builtIn = demoIds.map((id): Omit<DeploymentEntry, 'has'> => {
      const { route, idleLimitSeconds } = demos[id] ?? unchangedDemo;
      const name = demoNames[id];
      return { id, name, route, product: 'genie', idleLimitSeconds, address: null, demo: true };
    });
    const { products } = this.options;
    return [...own, ...builtIn].map((entry) => ({ ...entry, has: products.capabilitiesOf(entry) }));
  }

  fileProblem() {
    return this.#read().problem ?? null;
  }

  find(nameOrId: string): DeploymentEntry {
    const entries = this.list();
    return (
      entries.find(({ id }) => id === nameOrId) ??
      entries.find(({ name }) => sameName(name, nameOrId)) ??
      this.#refuseUnknown(nameOrId)
    );
  }

  /** All of a deployment's settings. A demo is started for them. */
  async settings(id: string): Promise<Deployment> {
    if (isDemo(id)) return withChanges(await this.options.demos.start(id), this.#read().demos[id]);
    return this.#read().deployments.find((saved) => saved.id === id) ?? this.#refuseUnknown(id);
  }

  async connect(id: string, { serviceAccount }: { serviceAccount?: ServiceAccount } = {}) {
    if (serviceAccount && !isDemo(id)) {
      return connectAsService(await this.settings(id), serviceAccount);
    }
    let connection = this.#connections.get(id);
    if (!connection) {
      connection = this.#open(id);
      this.#connections.set(id, connection);
      connection.catch(() => this.#connections.delete(id));
    }
    return connection;
  }

  /** A deployment that is not saved, for the command line's `--url`. */
  connectToUrl(target: UrlTarget): Connection {
    return connectToUrl(target, this.options.products);
  }

  /** Adds a deployment, or replaces the one with its id. Another issuer or client signs out. */
  async save(settings: Deployment) {
    const deployment = { ...settings, address: plainAddress(settings.address) };
    const { id, name } = deployment;
    if (isDemo(id)) {
      const changes = changesTo(await this.options.demos.start(id), deployment);
      this.#file.update((file) => ({ ...file, demos: { ...file.demos, [id]: changes } }));
    } else {
      const others = this.list().filter((other) => other.id !== id);
      if (others.some((other) => sameName(other.name, name) || sameName(other.id, name))) {
        refuse('name-taken', `There is already a deployment "${name}".`, 'Choose another name.');
      }
      const before = this.#file.read().deployments.find((saved) => saved.id === id);
      const signInChanged = before && !isDeepStrictEqual(before.signIn, deployment.signIn);
      if (signInChanged) await this.signOut(id);
      this.#file.update((file) => ({
        ...file,
        deployments: before
          ? file.deployments.map((saved) => (saved.id === id ? deployment : saved))
          : [...file.deployments, deployment],
      }));
      if (signInChanged) this.#connections.delete(id);
    }
    (await this.#connections.get(id))?.reconfigure(await this.settings(id));
    this.#changes.notify();
  }

  /** Signs out and deletes the deployment's secrets. Its recorded sessions stay. */
  async remove(id: string) {
    if (isDemo(id)) refuse('built-in', 'A demo cannot be removed.', 'It runs only when used.');
    await this.signOut(id);
    await this.options.keychain
      .deleteAllOf(id)
      .catch((error: unknown) => logFailure('using the keychain', error));
    this.#file.update((file) => ({
      ...file,
      deployments: file.deployments.filter((saved) => saved.id !== id),
    }));
    this.#connections.delete(id);
    this.#changes.notify();
  }

  /** Ends when the user has signed in, in the browser, or has cancelled. */
  async signIn(id: string, { openBrowser = true } = {}) {
    const open = openBrowser ? this.options.openBrowser : undefined;
    await (await this.#userSession(id))?.signIn(open);
  }

  async cancelSignIn(id: string) {
    (await this.#userSession(id))?.cancelSignIn();
  }

  async signOut(id: string) {
    await (await this.#userSession(id))?.signOut();
  }

  /** Calls `listener` whenever settings or a sign-in may have changed, until `signal` ends. */
  onChange(listener: () => void, signal: AbortSignal) {
    this.#changes.add(listener, signal);
  }

  #read(): z.infer<typeof fileSchema> & { problem?: Problem } {
    try {
      return this.#file.read();
    } catch (error) {
      return { deployments: [], demos: {}, problem: problemOf(error) };
    }
  }

  #refuseUnknown(nameOrId: string): never {
    const problem = this.fileProblem();
    if (problem) throw new ProblemError(problem);
    const names = this.list().map(({ name }) => `"${name}"`);
    refuse(
      'unknown-deployment',
      `There is no deployment "${nameOrId}".`,
      `Choose one of ${names.join(', ')}, or add it in Settings.`,
    );
  }

  async #userSession(id: string) {
    const { credentials } = await this.connect(id);
    return credentials instanceof UserSession ? credentials : null;
  }

  async #open(id: string) {
    const { dataFolder, demos, keychain } = this.options;
    const deployment = await this.settings(id);
    if (isDemo(id)) return connectToDemo(id, deployment, demos);
    const client = deployment.signIn;
    const connection = new Connection(deployment, (fetch) => {
      if (!client) return null;
      return new UserSession({
        provider: new Provider(client, fetch),
        store: new SignInStore(keychain, client, dataFolder, id),
        onChange: () => this.#changes.notify(),
      });
    });
    if (connection.credentials instanceof UserSession) await connection.credentials.restore();
    return connection;
  }
}
