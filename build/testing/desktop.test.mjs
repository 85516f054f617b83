import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { step } from '../setup/programs.mjs';
import { withTestDesktop, withTestDesktops } from './desktop.mjs';

const keytar = (call, env) =>
  step([process.execPath, '-e', `require('keytar').${call}.then(console.log)`], { env }).trim();

test.runIf(process.platform === 'linux')('each run has a keyring of its own', async () => {
  const read = (env) => keytar(`getPassword('service', 'account')`, env);
  const folder = await withTestDesktop(process.env, async (outer) => {
    keytar(`setPassword('service', 'account', 'secret')`, outer);
    expect(await withTestDesktop(outer, async (inner) => read(inner))).toBe('null');
    expect(read(outer)).toBe('secret');
    return outer.XDG_DATA_HOME;
  });
  expect(existsSync(folder)).toBe(false);
});

test.runIf(process.platform === 'linux')('desktops share no display or bus', async () => {
  const envs = await withTestDesktops(2, process.env, async (started) => started);
  for (const name of ['DISPLAY', 'DBUS_SESSION_BUS_ADDRESS']) {
    expect(new Set([process.env, ...envs].map((env) => env[name])).size).toBe(3);
  }
});
