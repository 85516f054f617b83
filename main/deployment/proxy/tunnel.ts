import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { Socket } from 'node:net';
import { ProblemError } from '#contract/problem';
import { networkProblem } from '../network-problems';
import type { ProxyLogins } from './proxy-logins';
import { proxyProblems } from './proxy-problems';

interface Proxy {
  /** `PROXY`, `HTTPS` or a kind of `SOCKS`. */
  kind: string;
  address: string;
}

/** Reads Chromium's answer, such as `PROXY proxy.test:3128; DIRECT`. Null means directly. */
export function firstProxyIn(rules: string): Proxy | null {
  const [, kind, address] = /^(\w+) ([^;]+)/.exec(rules) ?? [];
  return kind && address ? { kind, address } : null;
}

/** A connection to an https address through a proxy, which gets its password only if it asks. */
export async function openTunnel(proxy: Proxy, url: URL, logins: ProxyLogins, signal: AbortSignal) {
  const { address } = proxy;
  if (proxy.kind.startsWith('SOCKS'))
    throw new ProblemError(proxyProblems.socks(address, url.host));
  const first = await askForTunnel(proxy, url, {}, signal);
  if (first.socket) return first.socket;
  if (first.status !== 407) throw failure('ERR_TUNNEL_CONNECTION_FAILED', url);
  if (!/(^|,)\s*Basic\b/i.test(first.challenge)) {
    throw new ProblemError(proxyProblems.otherSignIn(url.host));
  }

  const { user, password } = await logins.require(address);
  const basic = `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;
  const { socket, status } = await askForTunnel(
    proxy,
    url,
    { 'proxy-authorization': basic },
    signal,
  );
  if (socket) return socket;
  throw new ProblemError(
    status === 407 || status === 401
      ? logins.noteRefusal(address)
      : proxyProblems.noTunnel(address, url.host),
  );
}

const failure = (name: string, url: URL) =>
  new ProblemError(networkProblem(new Error(name), url.host));

async function askForTunnel(
  { kind, address }: Proxy,
  url: URL,
  headers: Record<string, string>,
  signal: AbortSignal,
) {
  const target = `${url.hostname}:${url.port || '443'}`;
  const [client, scheme] = kind === 'HTTPS' ? [https, 'https'] : [http, 'http'];
  const request = client.request(`${scheme}://${address}`, {
    method: 'CONNECT',
    path: target,
    headers: { host: target, connection: 'keep-alive', ...headers },
    agent: false,
    signal,
  });
  const [reply, socket] = (await once(request.end(), 'connect').catch(() => {
    throw failure('ERR_PROXY_CONNECTION_FAILED', url);
  })) as [IncomingMessage, Socket];
  const status = reply.statusCode;
  if (status !== 200) socket.destroy();
  const challenge = reply.headers['proxy-authenticate'] ?? '';
  return { status, challenge, socket: status === 200 ? socket : null };
}
