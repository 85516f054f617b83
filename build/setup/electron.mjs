import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  canUseFallback,
  fallbackFolder,
  installFallback,
  lacksGpuLibraries,
} from './electron-fallback.mjs';
import { prepareOnce } from './lock.mjs';
import { npm, step } from './programs.mjs';
import { inCache, inProject, isCheckout, manifest } from './project.mjs';
import { say, SetupError } from './script.mjs';
import { ensureElectronLibraries, isRoot } from './system-packages.mjs';

/** @typedef {{ folder: string, executable: string }} Electron */

const EXECUTABLE =
  new Map([
    ['darwin', 'Electron.app/Contents/MacOS/Electron'],
    ['win32', 'electron.exe'],
  ]).get(process.platform) ?? 'electron';

// The `electron` package is a development dependency, as electron-builder demands, so an installed
// console keeps its own copy in the user's cache.
const wantedVersion = manifest.devDependencies.electron.replace(/^\D+/, '');
const host = isCheckout ? inProject() : inCache(`electron-${wantedVersion}`);
const npmPackage = join(host, 'node_modules', 'electron');

function locate() {
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) return process.env.ELECTRON_OVERRIDE_DIST_PATH;
  // The installer writes path.txt last.
  if (existsSync(join(npmPackage, 'path.txt'))) return join(npmPackage, 'dist');
  return existsSync(fallbackFolder) ? fallbackFolder : undefined;
}

function downloadOfficial() {
  say('Downloading Electron…');
  if (!isCheckout) {
    mkdirSync(host, { recursive: true });
    writeFileSync(join(host, 'package.json'), '{}');
    npm(host, 'install', `electron@${wantedVersion}`);
  }
  step([process.execPath, join(npmPackage, 'install.js')]);
}

async function obtain() {
  try {
    downloadOfficial();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const cause = error.message.split('\n')[1];
    if (!canUseFallback()) {
      throw new SetupError(
        `Electron could not be downloaded (${cause}). Check the connection, or set ` +
          'ELECTRON_MIRROR to a mirror, or ELECTRON_OVERRIDE_DIST_PATH to an unpacked release. ' +
          'On Linux x64, installing micromamba lets set-up take a copy from conda-forge.',
      );
    }
    say(`The official download failed (${cause}).`);
    await installFallback();
  }
}

/** @returns {Promise<Electron>} */
export async function ensureElectron() {
  await prepareOnce(npmPackage, () => locate() !== undefined, obtain);
  const folder = locate() ?? npmPackage;
  const executable = join(folder, EXECUTABLE);
  if (!existsSync(executable)) {
    throw new SetupError(
      `${executable} is missing. Correct ELECTRON_OVERRIDE_DIST_PATH if it is set; ` +
        'otherwise delete that copy of Electron, and set-up will fetch it again.',
    );
  }
  await ensureElectronLibraries(executable);
  return { folder, executable };
}

/** @param {Electron} electron */
export const versionOf = ({ folder }) => readFileSync(join(folder, 'version'), 'utf8').trim();

/** @type {(electron: Electron) => import('./invocation.mjs').Machine} */
export const machineFor = ({ folder }) => ({
  platform: process.platform,
  isRoot,
  canUseGpu: !lacksGpuLibraries(folder),
});

/**
 * The environment in which Electron runs as an app, and in which the tools find this copy of it.
 * @param {Electron} electron
 * @returns {NodeJS.ProcessEnv}
 */
export const environmentFor = ({ folder, executable }) => ({
  ...process.env,
  // Editors built on Electron leak this into their terminals.
  ELECTRON_RUN_AS_NODE: undefined,
  ELECTRON_OVERRIDE_DIST_PATH: folder,
  ELECTRON_EXEC_PATH: executable,
});
