import { X509Certificate } from 'node:crypto';
import { expect, test } from 'vitest';
import { isTrusted, summarize } from './certificates';
import pems from './fixtures/certificates.json';

const unknownAuthority = -202;
const revoked = -206;
const presented = ([name, ...rest]) => ({
  data: pems[name],
  issuerCert: rest.length > 0 ? presented(rest) : undefined,
});

function trusts(trust, chain, { host = 'genie.test', error = unknownAuthority } = {}) {
  const certificate = presented(chain);
  const all = { certificates: [], authorities: [], ...trust };
  return isTrusted(all, summarize(host, certificate), certificate, error);
}

test('a pin holds for one certificate on one host', () => {
  const fingerprint = new X509Certificate(pems.selfSigned).fingerprint256;
  const trust = { certificates: [{ host: 'genie.test', fingerprint }] };
  expect(trusts(trust, ['selfSigned'])).toBe(true);
  expect(trusts(trust, ['otherSelfSigned'])).toBe(false);
  expect(trusts(trust, ['selfSigned'], { host: '127.0.0.1' })).toBe(false);
});

test.each([
  [['issued'], true],
  [['issuedByIntermediate', 'intermediate'], true],
  [['issuedByIntermediate'], false],
  [['selfSigned', 'authority'], false],
  [['expired'], false],
  [['otherName'], false],
  [['clientOnly'], false],
  [['issuedByServer', 'issued'], false],
])('with an imported authority, the chain %j is trusted: %s', (chain, expected) => {
  const trust = { authorities: [pems.authority] };
  expect(trusts(trust, chain)).toBe(expected);
  expect(trusts(trust, chain, { host: '127.0.0.1' })).toBe(expected);
});

test('an authority counts by its key, not its name', () => {
  expect(trusts({ authorities: [pems.namesakeAuthority] }, ['issued', 'authority'])).toBe(false);
});

test('an authority does not excuse other faults', () => {
  expect(trusts({ authorities: [pems.authority] }, ['issued'], { error: revoked })).toBe(false);
});

test('a server’s own certificate can be imported', () => {
  expect(trusts({ authorities: [pems.selfSigned] }, ['selfSigned'])).toBe(true);
});
