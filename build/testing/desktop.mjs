// What the app needs of a Linux desktop, made for one test run: a session bus and a keyring that
// are never the user's own, and a display if there is none.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isOnPath, step } from '../setup/programs.mjs';
import { SetupError } from '../setup/script.mjs';
import { ensureSystemPackages, keychainLibrary } from '../setup/system-packages.mjs';

/** @type {(name: string, debian: string) => import('../setup/system-packages.mjs').Need} */
const program = (name, debian) => ({
  packages: [debian],
  missing: () => (isOnPath(name) ? [] : [name]),
});

/** @type {(languages: string[], debian: string) => import('../setup/system-packages.mjs').Need} */
const fonts = (languages, debian) => ({
  packages: [debian],
  optional: true,
  missing: () =>
    languages
      .filter((language) => !spawnSync('fc-list', [`:lang=${language}`]).stdout?.length)
      .map((language) => `a font for "${language}"`),
});

/** @param {NodeJS.ProcessEnv} env */
const needs = (env) => [
  ...(env.DISPLAY ? [] : [program('Xvfb', 'xvfb')]),
  program('dbus-daemon', 'dbus'),
  program('gnome-keyring-daemon', 'gnome-keyring'),
  keychainLibrary,
  fonts(['ar', 'bn', 'th'], 'fonts-noto-core'),
  fonts(['zh-cn'], 'fonts-wqy-microhei'),
];

/**
 * Starts a server that prints its address once it is ready, and gives that address.
 * @param {import('../setup/programs.mjs').Command} command
 * @param {NodeJS.ProcessEnv} env
 * @param {import('node:child_process').ChildProcess[]} started
 */
async function serve([name, ...args], env, started) {
  const server = spawn(name, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  started.push(server);
  for await (const address of createInterface(server.stdout)) {
    // Services that the bus starts inherit this pipe, and must not keep this process alive.
    /** @type {import('node:net').Socket} */ (server.stdout).unref();
    return address;
  }
  throw new SetupError(`The tests need "${[name, ...args].join(' ')}", which did not start.`);
}

/**
 * @template Result
 * @param {NodeJS.ProcessEnv} outer
 * @param {(env: NodeJS.ProcessEnv) => Promise<Result>} work
 */
export async function withTestDesktop(outer, work) {
  if (process.platform !== 'linux') return work(outer);
  await ensureSystemPackages(needs(outer));

  const home = mkdtempSync(join(tmpdir(), 'genie-desktop-'));
  // Without this folder gnome-keyring would fall back on the user's ~/.gnome2.
  mkdirSync(join(home, 'keyrings'));
  /** @type {NodeJS.ProcessEnv} */
  const env = {
    ...outer,
    XDG_DATA_HOME: home,
    XDG_RUNTIME_DIR: home,
    GNOME_KEYRING_CONTROL: undefined,
    // Wayland's socket is in the user's own runtime folder.
    WAYLAND_DISPLAY: undefined,
    XDG_SESSION_TYPE: 'x11',
  };
  /** @type {import('node:child_process').ChildProcess[]} */
  const servers = [];
  try {
    const screen = ['-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'];
    env.DISPLAY ||= `:${await serve(['Xvfb', '-displayfd', '1', ...screen], env, servers)}`;
    const bus = ['--session', '--nofork', '--print-address'];
    env.DBUS_SESSION_BUS_ADDRESS = await serve(['dbus-daemon', ...bus], env, servers);
    // The keyring leaves with the bus.
    step(['gnome-keyring-daemon', '--unlock', '--components=secrets'], { env, input: 'test' });
    return await work(env);
  } finally {
    for (const server of servers) server.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * Several desktops, so that tests which run at once share no focus, clipboard or keyring.
 * @template Result
 * @param {number} count
 * @param {NodeJS.ProcessEnv} outer
 * @param {(envs: NodeJS.ProcessEnv[]) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function withTestDesktops(count, outer, work) {
  if (count === 1) return withTestDesktop(outer, (env) => work([env]));
  const unseen = { ...outer, DISPLAY: undefined };
  return withTestDesktop(unseen, (env) =>
    withTestDesktops(count - 1, unseen, (others) => work([env, ...others])),
  );
}
