import { X509Certificate } from 'node:crypto';
import { expect, test } from 'vitest';
import { certificateErrors, remainingError, summarize } from './certificates';
import pems from './fixtures/certificates.json';

const { none, otherName, outOfDate, unknownAuthority, invalid } = certificateErrors;
const revoked = -206;
const presented = ([name, ...rest]) => ({
  data: pems[name],
  issuerCert: rest.length > 0 ? presented(rest) : undefined,
});

function errorWith(trust, chain, { host = 'genie.test', error = unknownAuthority } = {}) {
  const certificate = presented(chain);
  const all = { certificates: [], authorities: [], ...trust };
  return remainingError(all, summarize(host, certificate), certificate, error);
}

test('a pin holds for one certificate on one host', () => {
  const fingerprint = new X509Certificate(pems.selfSigned).fingerprint256;
  const trust = { certificates: [{ host: 'genie.test', fingerprint }] };
  expect(errorWith(trust, ['selfSigned'])).toBe(none);
  expect(errorWith(trust, ['otherSelfSigned'])).toBe(unknownAuthority);
  expect(errorWith(trust, ['selfSigned'], { host: '127.0.0.1' })).toBe(unknownAuthority);
});

test.each([
  [['issued'], none],
  [['issuedByIntermediate', 'intermediate'], none],
  [['issuedByIntermediate'], unknownAuthority],
  [['selfSigned', 'authority'], unknownAuthority],
  [['expired'], outOfDate],
  [['otherName'], otherName],
  [['clientOnly'], invalid],
  [['issuedByServer', 'issued'], unknownAuthority],
])('with an imported authority, the chain %j has the error %i', (chain, expected) => {
  const trust = { authorities: [pems.authority] };
  expect(errorWith(trust, chain)).toBe(expected);
  expect(errorWith(trust, chain, { host: '127.0.0.1' })).toBe(expected);
});

test('an authority counts by its key, not its name', () => {
  expect(errorWith({ authorities: [pems.namesakeAuthority] }, ['issued', 'authority'])).toBe(
    unknownAuthority,
  );
});

test('an authority does not excuse other faults', () => {
  expect(errorWith({ authorities: [pems.authority] }, ['issued'], { error: revoked })).toBe(
    revoked,
  );
});

test('a server’s own certificate can be imported', () => {
  expect(errorWith({ authorities: [pems.selfSigned] }, ['selfSigned'])).toBe(none);
});
