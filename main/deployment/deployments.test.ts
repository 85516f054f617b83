import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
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
  const { keychain, entries, vault } = memoryKeychain();
  const restart = () =>
    new Deployments({
      dataFolder,
      keychain,
      products,
      openBrowser: visitSignInPage,
    });
  return {
    deployments: restart(),
    restart,
    vault,
    keychain,
    entries,
    file: join(dataFolder, 'deployments.json'),
  };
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

/** Another server on this computer, and the tokens that it was sent. */
async function startOther() {
  const tokens = [];
  const server = createServer(({ headers }, response) => {
    tokens.push(headers.authorization);
    response.writeHead(401).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { address: `http://127.0.0.1:${server.address().port}`, tokens };
}

/** Makes the sign-in's entry as format 1 wrote it. */
async function dropOrigin(keychain) {
  const { origin, ...entry } = JSON.parse(await keychain.get(secretName('one', 'sign-in')));
  await keychain.set(secretName('one', 'sign-in'), JSON.stringify(entry));
}

test('another origin gets no token, trust or address of the former one', async () => {
  const { deployments, keychain, settings, state, entries } = await openSignedIn();
  const { address, tokens } = await startOther();
  const elsewhere = { host: 'keycloak.test', fingerprint: 'BB' };
  const watched = {
    ...settings,
    trust: {
      certificates: [{ host: '127.0.0.1', fingerprint: 'AA' }, elsewhere],
      authorities: ['pem'],
    },
    monitoring: {
      grafanaAddress: `${settings.address}/grafana`,
      services: { vllm: { address: 'http://127.0.0.1:8000' }, tei: { disabled: true } },
    },
  };
  await deployments.save(watched);
  await keychain.set(secretName('one', 'grafana'), 'token');

  await deployments.save({ ...watched, address: `${settings.address}/genie` });
  expect(await state()).toBe('signed-in');
  expect(await deployments.settings('one')).toMatchObject({
    trust: watched.trust,
    monitoring: watched.monitoring,
  });

  await deployments.save({ ...watched, address });
  const connection = await deployments.connect('one');
  await expect(connection.fetchSignedIn(address)).rejects.toMatchObject(problem('sign-in-needed'));
  expect([tokens, entries.size]).toEqual([[], 0]);
  expect(connection.deployment.trust).toEqual({ certificates: [elsewhere], authorities: [] });
  expect(connection.deployment.monitoring).toEqual({
    services: { vllm: {}, tei: { disabled: true } },
  });
});

test('an address that is changed in the file gets no token either', async () => {
  const { deployments, settings, file, restart } = await openSignedIn();
  const { address, tokens } = await startOther();
  writeFileSync(file, JSON.stringify({ format: 1, deployments: [{ ...settings, address }] }));
  await deployments.save({ ...settings, address });
  for (const each of [deployments, restart()]) {
    const attempt = (await each.connect('one')).fetchSignedIn(address);
    await expect(attempt).rejects.toMatchObject(problem('sign-in-needed'));
  }
  expect(tokens).toEqual([]);
});

test('a sign-in of format 1 works, but not after a move while the keychain was locked', async () => {
  const { keychain, vault, settings, restart } = await openSignedIn();
  await dropOrigin(keychain);
  expect(await (await restart().connect('one')).credentials.token()).toMatch(/^eyJ/);

  await dropOrigin(keychain);
  const unlocked = { ...vault };
  for (const call of Object.keys(vault)) vault[call] = () => Promise.reject(new Error('locked'));
  await restart().save({ ...settings, address: (await startOther()).address });
  Object.assign(vault, unlocked);
  expect(await keychain.get(secretName('one', 'sign-in'))).not.toBeNull();
  expect((await restart().connect('one')).signInState().kind).toBe('signed-out');
});

test('no secret in an address is saved, named or repeated', async () => {
  const { deployments, file } = open();
  await deployments.save({
    ...staging,
    address: 'https://genie.test/?access_token=hidden#hidden',
    signIn: { issuer: 'https://me:hidden@genie.test/realms/genie?hidden', clientId: 'genie-app' },
    monitoring: {
      tracesAddress: 'https://traces.test#hidden',
      services: { vllm: { address: 'http://me:hidden@127.0.0.1:8000?key=hidden' } },
    },
  });
  expect(readFileSync(file, 'utf8')).not.toContain('hidden');

  const nameOf = (url) => deployments.connectToUrl({ url }).deployment.name;
  expect(nameOf('http://genie.test/?access_token=hidden')).toBe('http://genie.test/');
  expect(nameOf('genie.test/v1/chatqna#id_token=hidden')).toBe('genie.test/v1/chatqna');
  expect(() => nameOf('http://me:hidden@genie.test')).toThrow(
    /^The address holds a user name or a password\.$/,
  );
  expect(() => deployments.find('https://me:hidden@genie.test/?hidden')).toThrow(
    '"https://genie.test/"',
  );
});

test('a deployment that was removed is not named by its id', async () => {
  const { deployments } = open();
  const id = '5f0c9a52-7d1e-4c0b-9a11-0123456789ab';
  const gone = /^That deployment is not in Settings\. [^\d]*$/;
  await expect(deployments.connect(id)).rejects.toThrow(gone);
  expect(() => deployments.find(id)).toThrow(gone);
});

test('a token is not sent to an address that is not encrypted', async () => {
  const { deployments } = open();
  const address = 'http://genie.test';
  await deployments.save({ ...staging, address, signIn: (await startRealm()).client });
  await deployments.signIn('one');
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
