import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { retentionUnder } from '#contract/policy';
import { memoryKeychain } from '../auth/fixtures/memory-keychain';
import { Deployments } from '../deployment/deployments';
import { writeSettings } from '../health/settings-file';
import * as products from '../products/products';
import { scratchFolder } from '../runtime/fixtures/scratch-folder';
import { newSession } from '../sessions/new-session';
import { saveAnswer, storeIn } from '../sessions/store/fixtures/stored';
import { Exports } from './exports';
import { readPolicy } from './policy';

vi.mock('../deployment/network', () => import('../deployment/fixtures/node-network'));

const production = {
  name: 'Production',
  address: 'https://genie.test',
  route: 'backend',
  signIn: null,
};
const textOf = (settings) => JSON.stringify({ format: 1, ...settings });
const writing = (text) => (path) => writeFileSync(path, text);

function policyMadeBy(make) {
  const path = join(scratchFolder(), 'policy.json');
  make(path);
  return readPolicy(path);
}
const policyOf = (settings) => policyMadeBy(writing(textOf(settings)));

test('with no file, nothing is fixed', () => {
  expect(policyMadeBy(() => {})).toEqual({
    path: null,
    deployments: [],
    requireEncryption: false,
    requireRedaction: false,
    retentionDays: null,
  });
});

test('a file from Notepad is read', () => {
  const text = '\uFEFF{\r\n"format": 1,\r\n"requireEncryption": true\r\n}\r\n';
  expect(policyMadeBy(writing(text)).requireEncryption).toBe(true);
});

test.each([
  ['empty', writing(''), 'not JSON'],
  ['misspelt', writing(textOf({ requireEncription: true })), 'requireEncription'],
  ['of the wrong type', writing(textOf({ requireRedaction: 'yes' })), 'requireRedaction'],
  ['newer', writing(textOf({ format: 2 })), 'format'],
  ['ambiguous', writing(textOf({ deployments: [production, production] })), 'two deployments'],
  ['a folder', (path) => mkdirSync(path), 'cannot be read'],
  ['a link to nothing', (path) => symlinkSync(`${path}.gone`, path), 'cannot be read'],
])('a policy that is %s refuses, and says why', (_name, make, reason) => {
  expect(() => policyMadeBy(make)).toThrow(new RegExp(`policy.json cannot be used.*${reason}`));
});

test('a user can shorten the retention period, and not lengthen it', () => {
  const policy = policyOf({ retentionDays: 30 });
  expect([null, 7, 90].map((chosen) => retentionUnder(policy, chosen))).toEqual([30, 7, 30]);
});

test('exported settings make a provided deployment, which is another one at another host', () => {
  const [provided] = policyOf({ deployments: [production] }).deployments;
  const { deployment } = JSON.parse(writeSettings(provided));
  expect(policyOf({ deployments: [deployment] }).deployments).toEqual([provided]);
  const moved = policyOf({ deployments: [{ ...production, address: 'https://other.test' }] });
  expect(moved.deployments[0].id).not.toBe(provided.id);
});

test('a provided deployment cannot be changed, removed or shadowed', async () => {
  const dataFolder = scratchFolder();
  const provided = policyOf({ deployments: [production] }).deployments;
  const shadow = { ...provided[0], address: 'https://other.test' };
  writeFileSync(join(dataFolder, 'deployments.json'), textOf({ deployments: [shadow] }));
  const deployments = new Deployments({ dataFolder, ...memoryKeychain(), products, provided });
  await expect(deployments.save(shadow)).rejects.toThrow('policy');
  await expect(deployments.remove(shadow.id)).rejects.toThrow('policy');
  const own = deployments.list().filter(({ demo }) => !demo);
  expect(own).toMatchObject([{ name: 'Production', address: 'https://genie.test' }]);
});

test('a user’s client certificate is kept for a provided deployment', async () => {
  const provided = policyOf({ deployments: [production] }).deployments;
  const parts = { dataFolder: scratchFolder(), ...memoryKeychain(), products, provided };
  const deployments = new Deployments(parts);
  const keep = vi.spyOn(deployments.secrets.identities, 'keep').mockResolvedValue();
  const client = { importId: 'one', subject: 'CN=Desk 4', issuer: 'CN=Ministry', expiresAt: 1 };
  const edited = { ...provided[0], trust: { ...provided[0].trust, client } };
  await deployments.save(edited);
  expect(keep).toHaveBeenCalledWith(edited, provided[0]);
  expect(await new Deployments(parts).settings(edited.id)).toEqual(edited);
});

test('required redaction overrides a wish, and keeps citizens’ suite questions in', async () => {
  const store = storeIn();
  const [own, citizens] = [await store.createSuite('Own'), await store.createSuite('Citizens')];
  await store.pinToSuite(own, saveAnswer(store).place.id);
  const session = newSession({ kind: 'looked-up', title: 'Fees' });
  await store.pinToSuite(citizens, saveAnswer(store, { session }).place.id);
  const record = vi.fn();
  const under = (settings) => new Exports(policyOf(settings), { record }, store);

  const strict = under({ requireRedaction: true });
  expect(strict.underPolicy({ redact: false, words: [] }).redact).toBe(true);
  await expect(strict.allowSuite(citizens)).rejects.toThrow('1 question from citizens');
  await (
    await strict.allowSuite(own)
  )();
  await (
    await under({}).allowSuite(citizens)
  )();
  expect(record.mock.calls).toEqual([['export-suite', { ids: [citizens], count: 1 }]]);
});

test('a policy is read as Windows PowerShell writes it, in UTF-16', () => {
  const path = join(scratchFolder(), 'policy.json');
  writeFileSync(path, `\uFEFF${textOf({ requireEncryption: true })}\r\n`, 'utf16le');
  expect(readPolicy(path).requireEncryption).toBe(true);
});
