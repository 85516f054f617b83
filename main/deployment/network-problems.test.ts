import { expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { networkProblem } from './network-problems';

test.each([
  ['ERR_NAME_NOT_RESOLVED', 'host-not-found'],
  ['ERR_CONNECTION_REFUSED', 'connection-refused'],
  ['ERR_CONNECTION_TIMED_OUT', 'unreachable'],
  ['ERR_SSL_PROTOCOL_ERROR', 'tls-failed'],
  ['ERR_CERT_DATE_INVALID', 'certificate-refused'],
  ['ERR_UNSAFE_PORT', 'unsafe-port'],
  ['ERR_EMPTY_RESPONSE', 'connection-dropped'],
  ['ERR_TUNNEL_CONNECTION_FAILED', 'proxy-failed'],
  ['ERR_PROXY_AUTH_UNSUPPORTED', 'proxy-sign-in-needed'],
  ['ERR_NEVER_SEEN', 'network-failed'],
])('%s is told as %s, with the host', (name, code) => {
  expect(worded(networkProblem(new Error(`net::${name}`), 'genie.test'))).toMatchObject({
    code,
    message: expect.stringContaining('genie.test'),
  });
});
