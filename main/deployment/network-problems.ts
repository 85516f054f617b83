import { definePhrases, type Words } from '#contract/phrase';
import type { CertificateSummary, Problem } from '#contract/problem';
import { proxyProblems } from './proxy/proxy-problems';

const says = definePhrases('network', {
  clientCertificateNeeded: '{host} asks for a client certificate, and none is set up for it.',
  clientCertificateRefused: '{host} did not accept your client certificate.',
  proxyFailed: 'The system’s proxy cannot be reached, or does not connect to {host} ({name}).',
  refused: '{host} refused the connection ({name}).',
  notFound: 'The name {host} was not found ({name}).',
  unreachable: '{host} cannot be reached ({name}).',
  tlsFailed: 'No secure connection could be made with {host} ({name}).',
  unsafePort:
    'The port of {host} is one that browsers, and so the console, never connect to ({name}).',
  dropped: 'The connection to {host} broke before the reply was whole ({name}).',
  failed: 'The request to {host} failed ({name}).',
  untrusted:
    'The certificate of {host} is self-signed, or comes from an authority that is not trusted.',
  otherName: 'The certificate of {host} was issued for another name.',
  outOfDate: 'The certificate of {host} has expired, or is not valid yet.',
  revoked: 'The certificate of {host} has been revoked.',
  certificateRefused: 'The certificate of {host} was refused ({name}).',
});

const advises = definePhrases('network-advice', {
  importClientCertificate:
    'Get one from the administrator, and import it in the deployment’s settings (on the command line, with --client-cert FILE).',
  otherClientCertificate:
    'Ask the administrator whether it has expired or been revoked, and whether this deployment trusts its issuer.',
  proxy: 'Check the system’s proxy settings, and that the proxy allows this address.',
  running: 'Check the address and port, and that the deployment or your tunnel is running.',
  spelling: 'Check the spelling of the address, and your network or VPN.',
  network: 'Check your network or VPN, then try again.',
  plainHttp: 'Check the port. If the server does not use TLS, start the address with http://.',
  otherPort: 'Publish or tunnel the service on another port.',
  logs: 'Try again. If it repeats, have the server’s and its gateway’s logs checked.',
  address: 'Check the address and your network, then try again.',
  trust:
    'Compare its fingerprint with the administrator’s and trust it, or import its authority (on the command line, with --ca FILE).',
  issuedName:
    'Use the address that it was issued for, or compare its fingerprint with the administrator’s and trust it.',
  clock: 'Check this computer’s clock. If that is right, ask the administrator to renew it.',
  newCertificate: 'Ask the administrator for a new certificate.',
});

type Failure = [code: string, (values: { host: string; name: string }) => Words, nextStep: Words];

/** By the first pattern that Chromium's name for the error fits. */
const knownFailures: [RegExp, ...Failure][] = [
  [
    /CLIENT_AUTH_CERT_NEEDED/,
    'client-certificate-needed',
    says.clientCertificateNeeded,
    advises.importClientCertificate,
  ],
  [
    /BAD_SSL_CLIENT_AUTH_CERT/,
    'client-certificate-refused',
    says.clientCertificateRefused,
    advises.otherClientCertificate,
  ],
  [/^ERR_CERT_AUTHORITY_INVALID/, 'certificate-refused', says.untrusted, advises.trust],
  [/^ERR_CERT_COMMON_NAME_INVALID/, 'certificate-refused', says.otherName, advises.issuedName],
  [/^ERR_CERT_DATE_INVALID/, 'certificate-refused', says.outOfDate, advises.clock],
  [/^ERR_CERT_REVOKED/, 'certificate-refused', says.revoked, advises.newCertificate],
  [/^ERR_CERT/, 'certificate-refused', says.certificateRefused, advises.newCertificate],
  [/PROXY|TUNNEL|SOCKS|_PAC_/, 'proxy-failed', says.proxyFailed, advises.proxy],
  [/CONNECTION_REFUSED/, 'connection-refused', says.refused, advises.running],
  [/NAME_NOT_RESOLVED|NAME_RESOLUTION|_DNS_/, 'host-not-found', says.notFound, advises.spelling],
  [
    /TIMED_OUT|UNREACHABLE|DISCONNECTED|NETWORK_CHANGED/,
    'unreachable',
    says.unreachable,
    advises.network,
  ],
  [/SSL/, 'tls-failed', says.tlsFailed, advises.plainHttp],
  [/UNSAFE_PORT/, 'unsafe-port', says.unsafePort, advises.otherPort],
  [
    /CONNECTION_(RESET|CLOSED|ABORTED)|EMPTY_RESPONSE|INCOMPLETE|LENGTH_MISMATCH|HTTP2/,
    'connection-dropped',
    says.dropped,
    advises.logs,
  ],
];

const unknownFailure: Failure = ['network-failed', says.failed, advises.address];

/** Puts one of Chromium's network errors, such as `net::ERR_CONNECTION_REFUSED`, into words. */
export function networkProblem(error: Error, host: string, refused?: CertificateSummary): Problem {
  const name = /ERR_\w+/.exec(error.message)?.[0] ?? error.message;
  if (/PROXY_AUTH/.test(name)) return proxyProblems.otherSignIn(host);
  const [, code, say, nextStep] = knownFailures.find(([pattern]) => pattern.test(name)) ?? [
    null,
    ...unknownFailure,
  ];
  const problem = { code, message: say({ host, name }), nextStep };
  return code === 'certificate-refused' ? { ...problem, certificate: refused } : problem;
}
