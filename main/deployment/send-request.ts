import type { Readable } from 'node:stream';
import { type AuthInfo, net, type Session } from 'electron';
import { type CertificateSummary, type Problem, ProblemError } from '#contract/problem';
import { type Exchange, exchange, type Outgoing } from './exchange';
import { networkProblem } from './network-problems';
import type { ProxyLogins } from './proxy/proxy-logins';
import { proxyProblems } from './proxy/proxy-problems';

export interface Surroundings {
  session: Session;
  proxyLogins: ProxyLogins;
  refusedCertificate: () => CertificateSummary | undefined;
  /** Called once, when the request no longer uses a connection. */
  onDone: () => void;
}

/**
 * Sends through Chromium. It is built on `net.request` because `net.fetch` shows neither a
 * redirect nor a proxy's 407, and drops unread bytes on an error.
 */
export const sendRequest = (outgoing: Outgoing, surroundings: Surroundings) =>
  exchange(outgoing, (outcome) => carry(outgoing, surroundings, outcome), surroundings.onDone);

function carry(outgoing: Outgoing, surroundings: Surroundings, outcome: Exchange) {
  const { url, method } = outgoing;
  const { session, proxyLogins } = surroundings;
  /** The challenge of a proxy that has been given a password during this request. */
  let answered: AuthInfo | undefined;

  const fail = (problem: Problem) => outcome.fail(new ProblemError(problem));
  const failAtProxy = (problem: Problem) => {
    // Chromium would go on sending that password, without asking again.
    void session.clearAuthCache();
    fail(problem);
  };
  const onError = (error: Error) => {
    if (answered && error.message.includes('TUNNEL_CONNECTION_FAILED')) {
      failAtProxy(proxyProblems.noTunnel(addressOf(answered), url.host));
    } else fail(networkProblem(error, url.host, surroundings.refusedCertificate()));
  };

  const request = net.request({
    url: url.href,
    method,
    headers: Object.fromEntries(outgoing.headers),
    session,
    credentials: 'omit',
    redirect: 'manual',
  });
  outcome.abandoned.addEventListener('abort', () => request.abort());
  request.on('error', onError);
  request.on('login', (challenge, goOn) => {
    const proxy = addressOf(challenge);
    if (!challenge.isProxy) goOn();
    else if (answered && addressOf(answered) === proxy) failAtProxy(proxyLogins.noteRefusal(proxy));
    else {
      proxyLogins.require(proxy).then(({ user, password }) => {
        answered = challenge;
        if (!outcome.abandoned.aborted) goOn(user, password);
      }, outcome.fail);
    }
  });
  request.on('redirect', (status, _method, location, headers) =>
    outcome.redirect(status, { ...headers, location }),
  );
  request.on('response', (incoming) => {
    const { statusCode, headers } = incoming;
    incoming.on('error', onError);
    if (statusCode === 407) fail(proxyProblems.otherSignIn(url.host));
    else if (answered && statusCode === 401 && repeats(answered, headers['www-authenticate'])) {
      failAtProxy(proxyLogins.noteRefusal(addressOf(answered)));
    } else outcome.reply(statusCode, headers, incoming as unknown as Readable);
  });
  outgoing.onSend?.();
  request.end(outgoing.body ?? undefined);
}

const addressOf = ({ host, port }: AuthInfo) => `${host}:${port}`;

/** tinyproxy answers a wrong password with 401, which only its realm tells from a server's. */
const repeats = ({ realm }: AuthInfo, challenge?: string | string[]) =>
  String(challenge) === `Basic realm="${realm}"`;
