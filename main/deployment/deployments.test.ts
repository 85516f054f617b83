import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { deploymentSchema } from '#contract/deployment';
import { memoryKeychain } from '../auth/fixtures/memory-keychain';
import { problem, startRealm } from '../auth/fixtures/realm';
import { secretName } from '../auth/keychain';
import { visitSignInPage } from '../demo/sign-in-visitor';
import * as products from '../products/products';
import { scratchFolder } from '../runtime/fixtures/scratch-folder';
import { Deployments } from './deployments';

vi.mock('./network', () => import('./fixtures/node-network'));

const staging = deploymentSchema.parse({
  id: 'one',
  name: 'Staging',
  address: 'https://genie.test',
  route: 'backend',
  signIn: null,
});

function open() {
  const dataFolder = scratchFolder();
  const { keychain, entries } = memoryKeychain();
  const deployments = new Deployments({
    dataFolder,
    keychain,
    products,
    openBrowser: visitSignInPage,
  });
  return { deployments, keychain, entries, file: join(dataFolder, 'deployments.json') };
}

async function openSignedIn() {
  const opened = open();
  const { server, client } = await startRealm();
  const settings = { ...staging, address: server.origin, signIn: client };
  await opened.deployments.save(settings);
  await opened.deployments.signIn('one');
  const state = async () => (await opened.deployments.connect('one')).signInState().kind;
  return { ...opened, settings, state };
}

test('a name is found in any case, and so cannot be given twice', async () => {
  const { deployments } = open();
  await deployments.save(staging);
  expect(deployments.find(' STAGING ').id).toBe('one');
  expect(() => deployments.find('Live')).toThrow('no deployment "Live"');
  for (const name of ['staging', 'Demo', 'demo-after']) {
    await expect(deployments.save({ ...staging, id: 'two', name })).rejects.toMatchObject(
      problem('name-taken'),
    );
  }
});

test('a password in an address is never saved', async () => {
  const address = 'https://me:secret@genie.test';
  await expect(open().deployments.save({ ...staging, address })).rejects.toThrow('password');
});

test('a sign-in survives other changes, but not another client', async () => {
  const { deployments, settings, state, entries } = await openSignedIn();
  await deployments.save({ ...settings, name: 'Live', route: 'direct' });
  expect((await deployments.connect('one')).deployment.route).toBe('direct');
  expect(await state()).toBe('signed-in');
  await deployments.save({ ...settings, signIn: { ...settings.signIn, clientId: 'other' } });
  expect(await state()).toBe('signed-out');
  expect(entries.size).toBe(0);
});

test('a token is not sent to an address that is not encrypted', async () => {
  const { deployments, settings } = await openSignedIn();
  const address = settings.address.replace('127.0.0.1', 'genie.test');
  await deployments.save({ ...settings, address });
  const connection = await deployments.connect('one');
  const send = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('It was sent.'));
  const attempt = connection.fetchSignedIn(address).finally(() => send.mockRestore());
  await expect(attempt).rejects.toMatchObject(problem('insecure-address'));
});

test('removing a deployment deletes all its secrets', async () => {
  const { deployments, keychain, entries } = await openSignedIn();
  await keychain.set(secretName('one', 'grafana'), 'token');
  await deployments.remove('one');
  expect(entries.size).toBe(0);
  expect(deployments.list().map(({ id }) => id)).toEqual(['demo', 'demo-after']);
});

test('a newer settings file is told, and never written to', async () => {
  const { deployments, file } = open();
  writeFileSync(file, '{"format": 2}');
  expect(deployments.fileProblem().code).toBe('settings-newer');
  expect(() => deployments.find('Staging')).toThrow('newer version');
  await expect(deployments.save(staging)).rejects.toMatchObject(problem('settings-newer'));
  expect(readFileSync(file, 'utf8')).toBe('{"format": 2}');
});
