import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { prepareOnce } from './lock.mjs';
import { isOnPath, step } from './programs.mjs';
import { say, SetupError } from './script.mjs';

/**
 * @typedef {object} Need
 * @property {string[]} packages The Debian packages that meet it.
 * @property {() => string[]} missing What is absent, by its own name.
 * @property {boolean} [optional] Whether work can go on without it.
 */

export const ELECTRON_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libudev1'];
export const KEYCHAIN_PACKAGES = ['libsecret-1-0'];

export const isRoot = process.getuid?.() === 0;

/**
 * Newer releases have renamed some libraries, and let several packages claim the old name.
 * @param {string} name
 */
const currentName = (name) =>
  step(['apt-cache', 'pkgnames', `${name}t64`]).trim() ? `${name}t64` : name;

/** @param {string[]} packages */
function install(packages) {
  say(`Installing system packages: ${packages.join(' ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  step(['apt-get', 'update'], { env });
  step(['apt-get', 'install', '-y', '--no-install-recommends', ...packages.map(currentName)], {
    env,
  });
}

/** @param {Need[]} unmet */
function advice(unmet) {
  const packages = unmet.flatMap((need) => need.packages);
  const remedy = isOnPath('apt-get')
    ? `Run: sudo apt-get install ${packages.map(currentName).join(' ')}`
    : `Install this system's equivalents of the Debian packages ${packages.join(' ')}`;
  return `This system lacks ${unmet.flatMap((need) => need.missing()).join(', ')}. ${remedy}`;
}

/**
 * On Linux, installs what is missing when root on Debian, and otherwise names the command to run.
 * @param {Need[]} needs
 */
export async function ensureSystemPackages(needs) {
  if (process.platform !== 'linux') return;
  const stillUnmet = () => needs.filter((need) => need.missing().length > 0);
  let unmet = stillUnmet();
  if (unmet.length > 0 && isRoot && isOnPath('apt-get')) {
    const packages = unmet.flatMap((need) => need.packages);
    await prepareOnce(
      'apt',
      () => stillUnmet().length === 0,
      () => install(packages),
    ).catch((error) => say(error.message));
    unmet = stillUnmet();
  }
  if (unmet.some((need) => !need.optional)) throw new SetupError(advice(unmet));
  if (unmet.length > 0) say(advice(unmet));
}

/** @param {string} binary */
function missingLibraries(binary) {
  const { stdout } = spawnSync('ldd', [binary], { encoding: 'utf8' });
  return [...new Set(stdout?.match(/\S+(?= => not found)/g))];
}

/** @type {Need} */
export const keychainLibrary = {
  packages: KEYCHAIN_PACKAGES,
  missing: () => {
    const addon = `keytar/prebuilds/linux-${process.arch}/keytar.node`;
    return missingLibraries(createRequire(import.meta.url).resolve(addon));
  },
};

/** @param {string} executable */
export const ensureElectronLibraries = (executable) =>
  ensureSystemPackages([
    { packages: ELECTRON_PACKAGES, missing: () => missingLibraries(executable) },
    // Without it the app still runs, and keeps a sign-in for one run.
    { ...keychainLibrary, optional: true },
  ]);
