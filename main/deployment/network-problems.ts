import type { CertificateSummary, Problem } from '#contract/problem';
import { word } from '#contract/word';

export const proxyWantsSignIn = (host: string): Problem => ({
  code: 'proxy-sign-in-needed',
  message: `The proxy on the way to ${host} asks for a sign-in of its own (407).`,
  nextStep: `Ask your network administrator to let ${host} through, or exempt it in the system’s proxy settings.`,
});

const askForAnother = 'Ask the administrator for a new certificate.';

const certificateFaults: Record<string, [fault: string, nextStep: string]> = {
  ERR_CERT_AUTHORITY_INVALID: [
    'is self-signed, or comes from an authority that is not trusted',
    'Compare its fingerprint with the administrator’s and trust it, or import its authority (on the command line, with --ca FILE).',
  ],
  ERR_CERT_COMMON_NAME_INVALID: [
    'was issued for another name',
    'Use the address that it was issued for, or compare its fingerprint with the administrator’s and trust it.',
  ],
  ERR_CERT_DATE_INVALID: [
    'has expired, or is not valid yet',
    'Check this computer’s clock. If that is right, ask the administrator to renew it.',
  ],
  ERR_CERT_REVOKED: ['has been revoked', askForAnother],
};

type Wording = (host: string) => Omit<Problem, 'code'>;

/** By the first pattern that Chromium's name for the error fits. */
const knownFailures: [RegExp, code: string, Wording][] = [
  [
    /PROXY|TUNNEL|SOCKS|_PAC_/,
    'proxy-failed',
    (host) => ({
      message: `The system’s proxy cannot be reached, or does not connect to ${host}`,
      nextStep: 'Check the system’s proxy settings, and that the proxy allows this address.',
    }),
  ],
  [
    /CONNECTION_REFUSED/,
    'connection-refused',
    (host) => ({
      message: `${host} refused the connection`,
      nextStep: 'Check the address and port, and that the deployment or your tunnel is running.',
    }),
  ],
  [
    /NAME_NOT_RESOLVED|NAME_RESOLUTION|_DNS_/,
    'host-not-found',
    (host) => ({
      message: `The name ${host} was not found`,
      nextStep: 'Check the spelling of the address, and your network or VPN.',
    }),
  ],
  [
    /TIMED_OUT|UNREACHABLE|DISCONNECTED|NETWORK_CHANGED/,
    'unreachable',
    (host) => ({
      message: `${host} cannot be reached`,
      nextStep: 'Check your network or VPN, then try again.',
    }),
  ],
  [
    /SSL/,
    'tls-failed',
    (host) => ({
      message: `No secure connection could be made with ${host}`,
      nextStep: 'Check the port. If the server does not use TLS, start the address with http://.',
    }),
  ],
  [
    /UNSAFE_PORT/,
    'unsafe-port',
    (host) => ({
      message: `The port of ${host} is one that browsers, and so the console, never connect to`,
      nextStep: 'Publish or tunnel the service on another port.',
    }),
  ],
  [
    /CONNECTION_(RESET|CLOSED|ABORTED)|EMPTY_RESPONSE|INCOMPLETE|LENGTH_MISMATCH|HTTP2/,
    'connection-dropped',
    (host) => ({
      message: `The connection to ${host} broke before the reply was whole`,
      nextStep: 'Try again. If it repeats, have the server’s and its gateway’s logs checked.',
    }),
  ],
];

/** Puts one of Chromium's network errors, such as `net::ERR_CONNECTION_REFUSED`, into words. */
export function networkProblem(error: Error, host: string, refused?: CertificateSummary): Problem {
  const name = /ERR_\w+/.exec(error.message)?.[0] ?? error.message;
  if (/PROXY_AUTH/.test(name)) return proxyWantsSignIn(host);
  if (name.startsWith('ERR_CERT')) {
    const [fault, nextStep] = certificateFaults[name] ?? [`was refused (${name})`, askForAnother];
    return {
      code: 'certificate-refused',
      message: `The certificate of ${host} ${fault}.`,
      nextStep,
      certificate: refused,
    };
  }
  const [, code, wording] = knownFailures.find(([pattern]) => pattern.test(name)) ?? [];
  const { message, nextStep } = wording?.(host) ?? {
    message: `The request to ${host} failed`,
    nextStep: 'Check the address and your network, then try again.',
  };
  return { code: code ?? 'network-failed', message: `${word(message)} (${name}).`, nextStep };
}
