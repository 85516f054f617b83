import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf, splitAt } from '../protocol/fixtures/recordings';
import { tokenMask } from './token-mask';

const token = 'eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJvcGVyYXRvciJ9.c2lnbmF0dXJl';

function maskedText(secret, text, offsets = []) {
  const mask = tokenMask(secret);
  return Buffer.concat(splitAt(bytesOf(text), offsets).map(({ bytes }) => mask(bytes))).toString();
}

test('a repeated token is overwritten, however the reply was split', () => {
  const text = `Réfusé: ${token}, ${token}.`;
  const hidden = `.{15}\\*{${token.length - 15}}`;
  fc.assert(
    fc.property(fc.array(fc.nat(text.length)), (offsets) => {
      expect(maskedText(token, text, offsets)).toMatch(RegExp(`^Réfusé: ${hidden}, ${hidden}\\.$`));
    }),
  );
});

test.each([
  ['another token that begins alike', token, `${token.slice(0, 40)}other`],
  ['a token as short as a word', 'card', 'Bring your card.'],
  ['a reply to a request with no token', '', 'Bring your card.'],
])('%s is left alone', (_name, secret, text) => {
  expect(maskedText(secret, text)).toBe(text);
});
