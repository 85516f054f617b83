import { once } from 'node:events';
import { type IncomingMessage, request as httpRequest } from 'node:http';
import { isIP } from 'node:net';
import { addAbortSignal } from 'node:stream';
import { connect, createSecureContext, type SecureContext } from 'node:tls';
import type { Session } from 'electron';
import { mapValues } from 'es-toolkit';
import { type CertificateSummary, ProblemError } from '#contract/problem';
import { certificateErrors, hostOf, type Presented } from '../certificates';
import { type Exchange, exchange, type Outgoing } from '../exchange';
import { networkProblem } from '../network-problems';
import type { ProxyLogins } from '../proxy/proxy-logins';
import { firstProxyIn, openTunnel } from '../proxy/tunnel';
import { type Identity, tlsOptionsOf } from './identity';
import { serverCertificateOf, systemAuthorities } from './server-certificate';

interface Options {
  origin: string;
  loadIdentity: () => Promise<Identity>;
  proxyLogins: ProxyLogins;
  /** Knows the system's proxy settings. */
  session: () => Pick<Session, 'resolveProxy' | 'getUserAgent'>;
  /** Applies the deployment's own trust to what the system makes of a certificate. */
  judge: (
    host: string,
    certificate: Presented,
    error: number,
  ) => { summary: CertificateSummary; error: number };
}

/** Node's codes under Chromium's names, so that a failure reads alike on both transports. */
const errorNames: [RegExp, string][] = [
  [/ALERT_.*(CERTIFICATE|UNKNOWN_CA|ACCESS_DENIED)/, 'ERR_BAD_SSL_CLIENT_AUTH_CERT'],
  [/SSL|EPROTO/, 'ERR_SSL_PROTOCOL_ERROR'],
  [/ECONNREFUSED/, 'ERR_CONNECTION_REFUSED'],
  [/ECONNRESET|ECONNABORTED|EPIPE/, 'ERR_CONNECTION_RESET'],
  [/ENOTFOUND|EAI_/, 'ERR_NAME_NOT_RESOLVED'],
  [/ETIMEDOUT|UNREACH/, 'ERR_ADDRESS_UNREACHABLE'],
  [/HPE_/, 'ERR_INVALID_HTTP_RESPONSE'],
];

const certificateErrorNames = {
  [certificateErrors.unknownAuthority]: 'ERR_CERT_AUTHORITY_INVALID',
  [certificateErrors.otherName]: 'ERR_CERT_COMMON_NAME_INVALID',
  [certificateErrors.outOfDate]: 'ERR_CERT_DATE_INVALID',
};

/**
 * Sends to one origin with a client certificate, through Node: Electron's `net` cannot be given a
 * key, and the system's store would offer one to every deployment. Each request has its own
 * connection, so none is queued or sent twice.
 */
export class IdentifiedTransport {
  #context: SecureContext | undefined;

  constructor(private readonly options: Options) {}

  serves(url: URL) {
    return url.protocol === 'https:' && url.origin === this.options.origin;
  }

  send(outgoing: Outgoing) {
    return exchange(outgoing, (outcome) => {
      const fail = (error: Error) => outcome.fail(asProblem(error, outgoing.url.host));
      this.#carry(outgoing, outcome, fail).catch(fail);
    });
  }

  async #carry(outgoing: Outgoing, outcome: Exchange, fail: (error: Error) => void) {
    const { url, method, body } = outgoing;
    const { loadIdentity, session } = this.options;
    const context = (this.#context ??= contextOf(await loadIdentity()));
    outcome.abandoned.throwIfAborted();
    outgoing.onSend?.();
    const socket = await this.#connect(url, context, outcome.abandoned, fail);
    const request = httpRequest({
      createConnection: () => socket,
      method,
      path: url.pathname + url.search,
      headers: {
        host: url.host,
        accept: '*/*',
        'user-agent': session().getUserAgent(),
        // After "close", a server may end a stream by hanging up, which a broken one also does.
        connection: 'keep-alive',
        ...Object.fromEntries(outgoing.headers),
      },
      maxHeaderSize: 256 * 1024,
    });
    request.on('error', fail).on('response', (incoming) => {
      incoming.on('error', fail).on('end', () => socket.destroy());
      outcome.reply(incoming.statusCode ?? 0, headersOf(incoming, url), incoming);
    });
    request.end(body ?? undefined);
  }

  /** Nothing is sent until the server's certificate has been judged. */
  async #connect(
    url: URL,
    secureContext: SecureContext,
    signal: AbortSignal,
    fail: (error: Error) => void,
  ) {
    const { session, proxyLogins, judge } = this.options;
    const host = hostOf(url);
    const proxy = firstProxyIn(await session().resolveProxy(url.href));
    const tunnel = proxy ? await openTunnel(proxy, url, proxyLogins, signal) : undefined;
    const socket = connect({
      host,
      port: Number(url.port || 443),
      servername: isIP(host) ? undefined : host,
      socket: tunnel,
      secureContext,
      // Judged below instead, where the deployment's own trust counts too.
      rejectUnauthorized: false,
    }).on('error', fail);
    await once(addAbortSignal(signal, socket), 'secureConnect');

    const bySystem = serverCertificateOf(socket, host);
    const { summary, error } = judge(host, bySystem.certificate, bySystem.error);
    if (error === certificateErrors.none) return socket.setNoDelay();
    const name = certificateErrorNames[error] ?? 'ERR_CERT_INVALID';
    throw new ProblemError(networkProblem(new Error(name), url.host, summary));
  }
}

const contextOf = (identity: Identity) =>
  createSecureContext({ ...tlsOptionsOf(identity), ca: systemAuthorities() });

function asProblem(error: NodeJS.ErrnoException, host: string) {
  if (error instanceof ProblemError) return error;
  const told = `${error.code ?? ''} ${error.message}`;
  const name = errorNames.find(([pattern]) => pattern.test(told))?.[1] ?? error.code;
  return new ProblemError(networkProblem(new Error(name ?? 'ERR_FAILED'), host));
}

/** As Chromium gives them: decoded as UTF-8, and with a whole address to be redirected to. */
function headersOf({ headersDistinct }: IncomingMessage, url: URL) {
  const headers = mapValues(headersDistinct, (values = []) =>
    values.map((value) => Buffer.from(value, 'latin1').toString()),
  );
  const location = headers.location?.[0];
  const target = location === undefined ? null : URL.parse(location, url);
  return target ? { ...headers, location: target.href } : headers;
}
