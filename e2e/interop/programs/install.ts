import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { prepareOnce } from '../../../build/setup/lock.mjs';
import { isOnPath, step } from '../../../build/setup/programs.mjs';
import { inCache } from '../../../build/setup/project.mjs';
import { say } from '../../../build/setup/script.mjs';
import { ensureSystemPackages, isRoot } from '../../../build/setup/system-packages.mjs';

export { step };

/** For a fixture that may have to download its program first. */
export const installTimeoutMs = 15 * 60_000;

/** Gives a folder in the user's cache, which `fill` fills the first time. Put versions in the name. */
export async function installed(name: string, fill: (folder: string) => unknown) {
  const folder = inCache('interop', name);
  const receipt = join(folder, '.installed');
  await prepareOnce(
    folder,
    () => existsSync(receipt),
    async () => {
      say(`Installing ${name} in ${folder}…`);
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder, { recursive: true });
      await fill(folder);
      writeFileSync(receipt, '');
    },
  );
  return folder;
}

/** Makes sure of tools that have no service, given as `{ program: 'its Debian package' }`. */
export const ensureTools = (packages: Record<string, string>) =>
  ensureSystemPackages(
    Object.entries(packages).map(([program, debian]) => ({
      packages: [debian],
      missing: () => (isOnPath(program) ? [] : [program]),
    })),
  );

export function checkSha256(file: string, expected: string) {
  const actual = createHash('sha256').update(readFileSync(file)).digest('hex');
  if (actual !== expected) throw new Error(`${file} has the SHA-256 ${actual}, not ${expected}.`);
}

/**
 * Gives a folder that holds a Debian package's files (`usr/bin/…`), as checked by apt. The package
 * is unpacked and not installed, so it needs no root and starts no system service.
 */
export const debianPackage = (name: string) =>
  installed(name, async (folder) => {
    const download = () => step(['apt-get', 'download', name], { cwd: folder });
    try {
      download();
    } catch (error) {
      if (!isRoot) throw error;
      // A new machine has no package lists, or stale ones.
      await prepareOnce(
        'apt',
        () => false,
        () => step(['apt-get', 'update']),
      );
      download();
    }
    for (const archive of readdirSync(folder)) {
      step(['dpkg-deb', '--extract', archive, '.'], { cwd: folder });
      rmSync(join(folder, archive));
    }
  });

/** Gives the path of a program from the conda-forge package of the same name. */
export async function condaProgram(name: string, version: string) {
  const folder = await installed(`${name}-${version}`, (folder) => {
    const channel = ['--override-channels', '-c', 'conda-forge'];
    const prefix = join(folder, 'prefix');
    step(['micromamba', 'create', '-y', '-p', prefix, ...channel, `${name}=${version}`]);
  });
  return join(folder, 'prefix', 'bin', name);
}
