import { union } from 'es-toolkit';
import { isDemo } from '#contract/demo';
import type { Deployment, DeploymentEntry } from '#contract/deployment';
import { ProblemError, refuse } from '#contract/problem';
import type { Keychain } from '../auth/keychain';
import { Provider } from '../auth/provider';
import { SignInStore } from '../auth/sign-in-store';
import { UserSignIn } from '../auth/user-sign-in';
import type { DemoHost } from '#contract/demo-host';
import type { Products } from '#contract/product';
import type { Monitoring } from '#contract/monitoring';
import { leftBehind, sameOrigin, withoutSecrets } from '#contract/origin';
import { definePhrases, type Phrase } from '#contract/phrase';
import { Listeners } from '../runtime/listeners';
import { logFailure } from '../runtime/log';
import { Connection } from './connection';
import { changesTo, withChanges } from './demo-changes';
import { deploymentsFile, entriesOf, knownDeployments } from './deployments-file';
import { type NetworkSecrets, networkSecrets } from './network-secrets';
import { refuseAllButClient, refuseChange } from './provided';
import { looksLikeId, sameName, sameSignIn, withPlainAddresses } from './settings-rules';
import {
  connectAsService,
  connectToDemo,
  connectToUrl,
  type ServiceAccount,
  type UrlTarget,
} from './unattended-connections';

const says = definePhrases('deployments', {
  unknown: 'There is no deployment "{name}".',
  gone: 'That deployment is not in Settings. It has been removed, or was only given with --url.',
  choose: 'Choose one of {names}, or add it in Settings.',
  nameTaken: 'There is already a deployment "{name}".',
  otherName: 'Choose another name.',
  builtIn: 'A demo cannot be removed.',
  runsWhenUsed: 'It runs only when used.',
});

interface Options {
  dataFolder: string;
  demos: DemoHost;
  keychain: Keychain;
  products: Products;
  /** Those of the policy, in which only the client certificate can be changed. */
  provided?: Deployment[];
  openBrowser: (url: string) => Promise<void>;
}

/** The user's deployments and the demos: their settings, and one connection to each. */
export class Deployments {
  readonly #file;
  readonly #connections = new Map<string, Promise<Connection>>();
  readonly #changes = new Listeners();
  /** The id of a deployment that was removed. */
  readonly removed = new Listeners<string>();
  readonly secrets: NetworkSecrets;
  /** The id of a deployment that now has another origin. */
  readonly moved = new Listeners<string>();

  constructor(private readonly options: Options) {
    this.#file = deploymentsFile(options.dataFolder);
    this.secrets = networkSecrets(options.keychain);
  }

  /** With an unreadable settings file this lists the demos alone, and `fileProblem` says why. */
  list(): DeploymentEntry[] {
    return entriesOf(this.#read(), this.options.products);
  }

  fileProblem() {
    return this.#read().problem ?? null;
  }

  find(nameOrId: string): DeploymentEntry {
    const entries = this.list();
    return (
      entries.find(({ id }) => id === nameOrId) ??
      entries.find(({ name }) => sameName(name, nameOrId)) ??
      this.#refuseUnknown(
        looksLikeId(nameOrId) ? says.gone : says.unknown({ name: withoutSecrets(nameOrId) }),
      )
    );
  }

  /** All of a deployment's settings. A demo is started for them. */
  async settings(id: string): Promise<Deployment> {
    if (isDemo(id)) return withChanges(await this.options.demos.start(id), this.#read().demos[id]);
    return (
      this.#read().deployments.find((saved) => saved.id === id) ?? this.#refuseUnknown(says.gone)
    );
  }

  async connect(id: string, { serviceAccount }: { serviceAccount?: ServiceAccount } = {}) {
    if (serviceAccount && !isDemo(id)) {
      return connectAsService(await this.settings(id), serviceAccount, this.secrets);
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
    return connectToUrl(target, this.options.products, this.secrets);
  }

  /**
   * Adds a deployment, or replaces the one with its id. Another origin, issuer or client signs
   * out, and another origin also gets none of the former one's trust, addresses or secrets.
   */
  async save(settings: Deployment) {
    const deployment = withPlainAddresses(settings);
    const { id } = deployment;
    if (this.#isProvided(id)) await this.#saveClientCertificate(deployment);
    else if (isDemo(id)) {
      const changes = changesTo(await this.options.demos.start(id), deployment);
      this.#file.update((file) => ({ ...file, demos: { ...file.demos, [id]: changes } }));
    } else await this.#saveOwn(deployment);

    const [connection, saved] = await Promise.all([this.#connections.get(id), this.settings(id)]);
    if (connection && sameSignIn(connection.deployment, saved)) connection.reconfigure(saved);
    else this.#connections.delete(id);
    this.#changes.notify();
  }

  async changeMonitoring(id: string, change: (now: Monitoring) => Partial<Monitoring>) {
    const { monitoring, ...deployment } = await this.settings(id);
    await this.save({ ...deployment, monitoring: { ...monitoring, ...change(monitoring) } });
  }

  /** Signs out and deletes the deployment's secrets. Its recorded sessions stay. */
  async remove(id: string) {
    if (isDemo(id)) refuse('built-in', says.builtIn, says.runsWhenUsed);
    if (this.#isProvided(id)) refuseChange(await this.settings(id));
    await this.signOut(id);
    await this.#deleteSecrets(id);
    this.#file.update((file) => ({
      ...file,
      deployments: file.deployments.filter((saved) => saved.id !== id),
    }));
    this.#connections.delete(id);
    this.removed.notify(id);
    this.#changes.notify();
  }

  /** Ends when the user has signed in, in the browser, or has cancelled. */
  async signIn(id: string, { openBrowser = true } = {}) {
    const open = openBrowser ? this.options.openBrowser : undefined;
    await (await this.#userSignIn(id))?.signIn(open);
  }

  async cancelSignIn(id: string) {
    (await this.#userSignIn(id))?.cancelSignIn();
  }

  async signOut(id: string) {
    await (await this.#userSignIn(id))?.signOut();
  }

  /** Calls `listener` whenever settings or a sign-in may have changed, until `signal` ends. */
  onChange(listener: () => void, signal: AbortSignal) {
    this.#changes.add(listener, signal);
    this.secrets.proxyLogins.changes.add(listener, signal);
  }

  async #saveOwn(edited: Deployment) {
    const { id, name } = edited;
    const others = this.list().filter((other) => other.id !== id);
    if (others.some((other) => sameName(other.name, name) || sameName(other.id, name))) {
      refuse('name-taken', says.nameTaken({ name }), says.otherName);
    }
    const before = this.#file.read().deployments.find((saved) => saved.id === id);
    if (!before) {
      await this.secrets.identities.keep(edited);
      this.#file.update((file) => ({ ...file, deployments: [...file.deployments, edited] }));
      return;
    }
    const moves = !sameOrigin(before.address, edited.address);
    if (!sameSignIn(before, edited)) await this.signOut(id);
    if (moves) await this.#deleteSecrets(id);
    const deployment = leftBehind(before.address, edited);
    await this.secrets.identities.keep(deployment, before);
    this.#file.update((file) => ({
      ...file,
      deployments: file.deployments.map((saved) => (saved.id === id ? deployment : saved)),
      moved: moves ? union(file.moved ?? [], [id]) : file.moved,
    }));
    if (moves) this.moved.notify(id);
  }

  #deleteSecrets(id: string) {
    return this.options.keychain
      .deleteAllOf(id)
      .catch((error: unknown) => logFailure('using the keychain', error));
  }

  #read() {
    return knownDeployments(this.#file, this.options.provided ?? []);
  }

  #isProvided(id: string) {
    return this.options.provided?.some((each) => each.id === id) ?? false;
  }

  async #saveClientCertificate(edited: Deployment) {
    const before = await this.settings(edited.id);
    refuseAllButClient(before, edited);
    await this.secrets.identities.keep(edited, before);
    this.#file.update((file) => ({
      ...file,
      clients: { ...file.clients, [edited.id]: edited.trust.client },
    }));
  }

  #refuseUnknown(message: Phrase): never {
    const problem = this.fileProblem();
    if (problem) throw new ProblemError(problem);
    const names = this.list().map(({ name }) => `"${name}"`);
    refuse('unknown-deployment', message, says.choose({ names }));
  }

  async #userSignIn(id: string) {
    const { credentials } = await this.connect(id);
    return credentials instanceof UserSignIn ? credentials : null;
  }

  async #open(id: string) {
    const { dataFolder, demos, keychain } = this.options;
    const deployment = await this.settings(id);
    if (isDemo(id)) return connectToDemo(id, deployment, demos, this.secrets);
    const client = deployment.signIn;
    const place = {
      deploymentId: id,
      origin: new URL(deployment.address).origin,
      hasMoved: this.#read().moved?.includes(id) ?? false,
    };
    const connection = new Connection(
      deployment,
      (fetch) => {
        if (!client) return null;
        return new UserSignIn({
          provider: new Provider(client, fetch),
          store: new SignInStore(keychain, client, dataFolder, place),
          onChange: () => this.#changes.notify(),
        });
      },
      this.secrets,
    );
    if (connection.credentials instanceof UserSignIn) await connection.credentials.restore();
    return connection;
  }
}
