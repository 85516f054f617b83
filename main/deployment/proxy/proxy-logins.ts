import { unescape } from 'node:querystring';
import { z } from 'zod';
import { ProblemError } from '#contract/problem';
import type { Keychain } from '../../auth/keychain';
import { Listeners } from '../../runtime/listeners';
import { logFailure } from '../../runtime/log';
import { proxyProblems } from './proxy-problems';

const savedSchema = z.array(
  z.object({ proxy: z.string(), user: z.string(), password: z.string() }),
);
type Login = Omit<z.infer<typeof savedSchema>[number], 'proxy'>;

const entryName = 'proxy-logins';
/** Probes repeat every few seconds, and a directory locks an account after a few wrong passwords. */
const restAfterRefusalMs = 30 * 60_000;

/** Passwords of proxies. Each is given only to the host and port that it was entered for. */
export class ProxyLogins {
  /** Changes whenever a login is saved or forgotten. */
  revision = 0;
  readonly changes = new Listeners();
  readonly #refusedAt = new Map<string, number>();

  constructor(
    private readonly keychain: Keychain,
    private readonly environment: NodeJS.ProcessEnv,
  ) {}

  /** The login for a proxy that has asked for one. */
  async require(proxy: string): Promise<Login> {
    if (performance.now() - (this.#refusedAt.get(proxy) ?? -Infinity) < restAfterRefusalMs) {
      throw new ProblemError(proxyProblems.refused(proxy));
    }
    const logins = [...(await this.#readable()), ...loginsIn(this.environment)];
    const login = logins.find((each) => each.proxy === proxy);
    if (!login) throw new ProblemError(proxyProblems.needsPassword(proxy));
    return login;
  }

  noteRefusal(proxy: string) {
    this.#refusedAt.set(proxy, performance.now());
    return proxyProblems.refused(proxy);
  }

  async list() {
    return (await this.#readable()).map(({ proxy, user }) => ({ proxy, user }));
  }

  save(proxy: string, { user, password }: Login) {
    return this.#replace(proxy, [{ proxy, user: user.trim(), password }]);
  }

  forget(proxy: string) {
    return this.#replace(proxy, []);
  }

  async #replace(proxy: string, replacement: z.infer<typeof savedSchema>) {
    const logins = (await this.#saved()).filter((each) => each.proxy !== proxy).concat(replacement);
    if (logins.length === 0) await this.keychain.delete(entryName);
    else await this.keychain.set(entryName, JSON.stringify(logins));
    this.#refusedAt.delete(proxy);
    this.revision++;
    this.changes.notify();
  }

  async #saved() {
    const entry = await this.keychain.get(entryName);
    try {
      return savedSchema.parse(JSON.parse(entry ?? '[]'));
    } catch {
      // A damaged entry counts as none. The parser's message would quote it.
      return [];
    }
  }

  #readable() {
    return this.#saved().catch((error: unknown) => {
      logFailure('using the keychain', error);
      return [];
    });
  }
}

/** As curl reads them: `https_proxy=http://USER:PASSWORD@HOST:PORT`. */
function loginsIn(environment: NodeJS.ProcessEnv) {
  return Object.entries(environment).flatMap(([name, value = '']) => {
    if (!/^(https?|all)_proxy$/i.test(name)) return [];
    const url = URL.parse(value.includes('://') ? value : `http://${value}`);
    if (!url?.username) return [];
    const proxy = `${url.hostname}:${url.port || (url.protocol === 'https:' ? '443' : '80')}`;
    return { proxy, user: unescape(url.username), password: unescape(url.password) };
  });
}
