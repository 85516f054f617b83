import { X509Certificate } from 'node:crypto';
import { expect, test } from 'vitest';
import { describeAuthority, parseAuthorities } from './authorities';
import pems from './fixtures/certificates.json';

const { authority, intermediate, serverKey } = pems;

test.each(
  Object.entries({
    PEM: Buffer.from(authority),
    DER: new X509Certificate(authority).raw,
    'CRLF and a byte-order mark': Buffer.from(`\ufeff${authority.replaceAll('\n', '\r\n')}`),
    'UTF-16': Buffer.from(`\ufeff${authority}`, 'utf16le'),
    'one line': authority.replaceAll('\n', ' '),
    'a title and a key': `Our authority\n\n${serverKey}${authority}`,
    twice: authority + authority,
  }),
)('reads %s', (_form, content) => expect(parseAuthorities(content)).toEqual([authority]));

test('reads every certificate of a bundle', () => {
  expect(parseAuthorities(authority + intermediate)).toEqual([authority, intermediate]);
});

test.each(['', serverKey, authority.slice(0, 200), authority + intermediate.slice(0, 200)])(
  'refuses what is no whole certificate (%#)',
  (content) => expect(() => parseAuthorities(content)).toThrow('no certificate, or a damaged one'),
);

test('describes an authority', () => {
  expect(describeAuthority(authority)).toMatchObject({
    subject: 'Test authority',
    expiresAt: Date.UTC(2120, 0, 1),
  });
});
