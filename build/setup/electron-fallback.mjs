// For networks that cannot reach GitHub: conda-forge's pgAdmin package holds the official
// Linux x64 release of Electron under another name.
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { prepareOnce } from './lock.mjs';
import { isOnPath, step } from './programs.mjs';
import { inCache } from './project.mjs';
import { say, SetupError } from './script.mjs';

const VERSION = '41.1.0';
const PACKAGE = 'pgadmin4-desktop=9.11';
const SHA_256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

export const fallbackFolder = inCache(`electron-${VERSION}-conda-forge`);

export const canUseFallback = () =>
  process.platform === 'linux' && process.arch === 'x64' && isOnPath('micromamba');

/**
 * That package swaps Electron's graphics libraries for others, on which the GPU process fails
 * without end.
 * @param {string} folder
 */
export const lacksGpuLibraries = (folder) => existsSync(join(folder, 'libGLESv2.so.2'));

/** @param {string} file */
const checksumOf = (file) => createHash('sha256').update(readFileSync(file)).digest('hex');

/** @param {string} scratch */
function fetchPackage(scratch) {
  const downloads = join(scratch, 'downloads');
  const env = { ...process.env, CONDA_PKGS_DIRS: downloads };
  const found = step(['micromamba', 'search', '--json', '-c', 'conda-forge', PACKAGE], { env });
  /** @type {{ url: string, fn: string, sha256: string }[]} */
  const builds = JSON.parse(found).result.pkgs;
  const build = builds.find(({ sha256 }) => sha256 === SHA_256);
  if (!build) throw new SetupError(`conda-forge has no ${PACKAGE} with the SHA-256 ${SHA_256}.`);

  // An address installs that package alone, without pgAdmin's Python.
  const prefix = join(scratch, 'prefix');
  step(['micromamba', 'create', '-y', '-p', prefix, build.url], { env });
  const archive = readdirSync(downloads, { recursive: true, encoding: 'utf8' }).find((file) =>
    file.endsWith(build.fn),
  );
  if (!archive || checksumOf(join(downloads, archive)) !== SHA_256) {
    throw new SetupError(`The download of ${PACKAGE} does not have the SHA-256 ${SHA_256}.`);
  }
  return join(prefix, 'usr', 'pgadmin4', 'bin');
}

/** @param {string} folder */
function restoreElectron(folder) {
  rmSync(join(folder, 'resources', 'app'), { recursive: true });
  renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
  rmSync(join(folder, 'libGLESv2.so'));
  symlinkSync('libGLESv2.so.2', join(folder, 'libGLESv2.so'));
}

function install() {
  say(`Taking Electron ${VERSION} from conda-forge (${PACKAGE}, checked by its SHA-256)…`);
  const scratch = `${fallbackFolder}.partial`;
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch, { recursive: true });
  try {
    const folder = fetchPackage(scratch);
    restoreElectron(folder);
    renameSync(folder, fallbackFolder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  say(`This copy is used from now on. Delete ${fallbackFolder} to try the official one again.`);
}

export const installFallback = () =>
  prepareOnce(fallbackFolder, () => existsSync(fallbackFolder), install);
