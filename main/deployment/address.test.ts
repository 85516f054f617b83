import { expect, test } from 'vitest';
import { parseAddress, plainAddress } from './address';

test.each([
  ['genie.example.org', 'https://genie.example.org', 'backend'],
  ['  HTTPS://Genie.Example.org:443/ ', 'https://genie.example.org', 'backend'],
  ['"https://genie.example.org/#/chat?x=1"', 'https://genie.example.org', 'backend'],
  ['10.0.0.5:8443/api/queries/stream', 'https://10.0.0.5:8443', 'backend'],
  ['https://example.org/genie//api/', 'https://example.org/genie', 'backend'],
  ['https://api/apiary', 'https://api/apiary', 'backend'],
  ['localhost:8888/v1/chatqna/', 'http://localhost:8888', 'direct'],
  ['https://example.org/api/rag/v1/chatqna', 'https://example.org/api/rag', 'direct'],
])('%s is the address %s', (pasted, address, route) => {
  expect(parseAddress(pasted)).toEqual({ address, route });
});

test.each([
  ['https://example.org/', 'https://example.org'],
  ['https://example.org/api/rag/?x=1#top', 'https://example.org/api/rag'],
  ['https://example.org/api/rag/v1/chatqna', 'https://example.org/api/rag'],
  ['https://example.org/genie/api/queries/stream', 'https://example.org/genie'],
])('%s in the settings is kept as %s', (typed, kept) => expect(plainAddress(typed)).toBe(kept));

test('a Keycloak page gives the issuer too', () => {
  expect(parseAddress('https://example.org/auth/realms/other/account/?x=1')).toEqual({
    address: 'https://example.org',
    route: 'backend',
    issuer: 'https://example.org/auth/realms/other',
  });
});

test.each(['', 'two words', 'file:///notes.txt', 'ftp://example.org', 'https://', 'host:port'])(
  'refuses %j',
  (pasted) => expect(() => parseAddress(pasted)).toThrow('not a web address'),
);

test('refuses a password without repeating it', () => {
  expect(() => parseAddress('https://me:secret@example.org')).toThrow(
    /^The address holds a user name or a password\.$/,
  );
});
