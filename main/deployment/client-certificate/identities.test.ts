import { createPrivateKey, generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { memoryKeychain } from '../../auth/fixtures/memory-keychain';
import { scratchFolder } from '../../runtime/fixtures/scratch-folder';
import fixture from '../fixtures/client-certificate.json';
import { Identities } from './identities';

const password = 'clé';
const asPem = (key) => key.export({ type: 'pkcs8', format: 'pem' });
const { certificate, lockedKey } = fixture;
const key = asPem(createPrivateKey({ key: lockedKey, passphrase: password }));
const pkcs12 = Buffer.from(fixture.pkcs12, 'base64');
const refusal = (code) => ({ problem: { code } });

function open() {
  const { keychain, entries } = memoryKeychain();
  const identities = new Identities(keychain);
  const folder = scratchFolder();
  const choose = (contents, password?) =>
    identities.choose(
      contents.map((content, index) => {
        writeFileSync(join(folder, String(index)), content);
        return join(folder, String(index));
      }),
      password,
    );
  return { identities, choose, entries, restarted: () => new Identities(keychain) };
}

test.each([
  ['PKCS #12', [pkcs12]],
  ['PKCS #12 with the ciphers of older Windows', [Buffer.from(fixture.legacyPkcs12, 'base64')]],
  ['a locked key before its certificate', [lockedKey, certificate]],
])('%s asks for its password, and opens with the right one', async (_, contents) => {
  const { identities, choose } = open();
  await expect(choose(contents)).rejects.toMatchObject(refusal('password-needed'));
  expect(() => identities.unlock('wrong')).toThrow('does not open');
  expect(identities.unlock(password)).toEqual({
    importId: expect.any(String),
    subject: 'Support desk',
    issuer: 'Support desk',
    expiresAt: expect.any(Number),
  });
});

test('PEM opens as Notepad saves it', async () => {
  const text = `\uFEFFBag Attributes\n${certificate}${key}`.replaceAll('\n', '\r\n');
  for (const content of [text, Buffer.from(text, 'utf16le')])
    expect(await open().choose([content])).toMatchObject({ subject: 'Support desk' });
});

const strangerKey = asPem(generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey);

test.each([
  [[certificate], 'without its private key'],
  [[key], 'without its certificate'],
  [[certificate, strangerKey], 'belongs to another certificate'],
  [[pkcs12.subarray(0, 300)], 'damaged'],
  [[''], 'damaged'],
])('files that cannot serve are refused with the reason (%#)', async (contents, reason) => {
  await expect(open().choose(contents, password)).rejects.toThrow(reason);
});

test('a saved key serves one deployment at one origin, until it is removed', async () => {
  const { identities, choose, entries, restarted } = open();
  const client = await choose([pkcs12], password);
  const saved = { id: 'one', address: 'https://genie.test/chat', trust: { client } };
  await identities.keep(saved);
  await identities.keep(saved, saved);
  expect(await restarted().of(saved)).toMatchObject({ passphrase: password });

  for (const other of [{ id: 'two' }, { address: 'https://genie.test:8443' }]) {
    await expect(identities.of({ ...saved, ...other })).rejects.toMatchObject(
      refusal('client-certificate-missing'),
    );
  }
  await identities.keep({ ...saved, trust: {} }, saved);
  expect(entries.size).toBe(0);
});
