import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import type { Deployment } from '#contract/deployment';
import { limits } from '#contract/limits';
import { refuse } from '#contract/problem';
import type { SignInState } from '#contract/sign-in';
import { definePhrases } from '#contract/phrase';
import { withoutSecrets } from '#contract/origin';
import type { Credentials } from '../auth/credentials';
import { requireSafeForTokens } from '../auth/token-transport';
import type { Outgoing } from './exchange';
import { Network } from './network';
import type { NetworkSecrets } from './network-secrets';
import { readJson, withinSeconds } from './replies';

const says = definePhrases('connection', {
  redirected: '{host} redirected the request to {to} ({status}), and it was not sent again.',
  moved: 'If the deployment has moved, change its address in Settings.',
  notWeb: '{address} is not a web address.',
  useWeb: 'Use an address that starts with https:// or http://.',
});

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

const redirectStatuses = [301, 302, 303, 307, 308];
const mostRedirects = 5;
const jsonSeconds = 30;

/** Every HTTP call to one deployment, with its trust and its sign-in. */
export class Connection {
  #deployment: Deployment;
  #network: Network;
  /** The only origin that gets this connection's token, whatever its settings become. */
  readonly #origin: string;
  /** Null for "no sign-in". */
  readonly credentials: Credentials | null;

  /** `credentialsFor` gets this connection's `fetch`, so that a sign-in shares its trust. */
  constructor(
    deployment: Deployment,
    credentialsFor: (fetch: Fetch) => Credentials | null,
    private readonly secrets: NetworkSecrets,
  ) {
    this.#deployment = deployment;
    this.#origin = new URL(deployment.address).origin;
    this.#network = new Network(deployment, secrets);
    this.credentials = credentialsFor((url, init) => this.fetch(url, init));
  }

  get deployment() {
    return this.#deployment;
  }

  /** Later requests use these settings; running ones are left alone. */
  reconfigure(deployment: Deployment) {
    if (!isDeepStrictEqual(deployment.trust, this.#deployment.trust)) {
      this.#network = new Network(deployment, this.secrets);
    }
    this.#deployment = deployment;
  }

  /** Fetches any http(s) address, with no token, cookie or cache. */
  async fetch(url: string | URL, init: RequestInit = {}) {
    return this.#follow(await outgoingOf(url, init), init.redirect);
  }

  /**
   * Like `fetch`, with the bearer token if `url` is at the deployment's own origin. After a 401
   * it renews the token and tries once more. `onSend` is called just before each request leaves.
   */
  async fetchSignedIn(url: string | URL, init: RequestInit = {}, onSend?: () => void) {
    const request = { ...(await outgoingOf(url, init)), onSend };
    const { credentials } = this;
    if (!credentials || request.url.origin !== this.#origin) {
      return this.#follow(request, init.redirect);
    }
    requireSafeForTokens(request.url);
    const sendWith = (token: string) => {
      request.headers.set('authorization', `Bearer ${token}`);
      return this.#follow(request, init.redirect);
    };

    const token = await unlessAborted(credentials.token(), init.signal);
    const response = await sendWith(token);
    if (response.status !== 401 || new URL(response.url).origin !== request.url.origin) {
      return response;
    }
    const discard = () => response.body?.cancel().catch(() => undefined);
    const renewed = await unlessAborted(credentials.token(token), init.signal).catch(
      async (error: unknown) => {
        await discard();
        throw error;
      },
    );
    if (renewed === token) return response;
    await discard();
    return sendWith(renewed);
  }

  /** Gets `path`, such as `/api/health`, signed in and within limits of size and time. */
  getJson<Schema extends z.ZodType>(path: string, schema: Schema, signal?: AbortSignal) {
    const url = this.#deployment.address + path;
    return withinSeconds(jsonSeconds, url, signal, async (signal) => {
      const headers = { accept: 'application/json' };
      return readJson(
        await this.fetchSignedIn(url, { headers, signal }),
        schema,
        limits.replyBytes,
      );
    });
  }

  signInState(): SignInState {
    return this.credentials?.state() ?? { kind: 'not-needed' };
  }

  /** Null until this run has had an access token. */
  tokenFacts() {
    return this.credentials?.facts() ?? null;
  }

  /** The certificate that the deployment's address showed last, trusted or not. */
  certificate() {
    return this.#network.certificateOf(new URL(this.#deployment.address));
  }

  /** The host and port of the system's proxy for `url`, or null for a direct connection. */
  proxyFor(url: string) {
    return this.#network.proxyFor(url);
  }

  async #follow(first: Outgoing, mode: RequestInit['redirect']) {
    let request = first;
    for (let redirects = 0; ; redirects++) {
      const response = await this.#network.send(request);
      const location = response.headers.get('location');
      if (mode === 'manual' || location === null || !redirectStatuses.includes(response.status)) {
        return response;
      }
      const url = webUrl(location);
      if (request.method !== 'GET' || mode === 'error' || redirects === mostRedirects) {
        refuse(
          'redirected',
          says.redirected({
            host: request.url.host,
            to: url.origin + url.pathname,
            status: response.status,
          }),
          says.moved,
        );
      }
      const headers = new Headers(request.headers);
      if (url.origin !== request.url.origin) headers.delete('authorization');
      request = { ...request, url, headers, onSend: undefined };
    }
  }
}

/** Electron's `net` would also read `file:` addresses. */
function webUrl(address: string | URL) {
  const url = URL.parse(address);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  return refuse(
    'bad-address',
    says.notWeb({ address: withoutSecrets(String(address)) }),
    says.useWeb,
  );
}

async function outgoingOf(address: string | URL, init: RequestInit): Promise<Outgoing> {
  const url = webUrl(address);
  const body = init.body ? Buffer.from(await new Response(init.body).arrayBuffer()) : null;
  const method = init.method?.toUpperCase() ?? 'GET';
  return { url, method, headers: new Headers(init.headers), body, signal: init.signal };
}

/** Stops waiting, but not the work: a refresh cut short would lose its single-use token. */
function unlessAborted<Value>(work: Promise<Value>, signal?: AbortSignal | null) {
  const { promise, resolve, reject } = Promise.withResolvers<Value>();
  const abort = () => reject(signal?.reason);
  if (signal?.aborted) abort();
  signal?.addEventListener('abort', abort);
  void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  return promise;
}
