import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { prepareOnce } from './lock.mjs';
import { npm } from './programs.mjs';
import { inProject, readJson, root } from './project.mjs';
import { say } from './script.mjs';

/**
 * Whether node_modules holds what the lock file lists. npm writes its own record last, so an
 * interrupted installation has none.
 * @param {string} folder
 */
export function matchesLockFile(folder) {
  const record = join(folder, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(folder, 'package-lock.json')).packages).every(
    ([path, { version, optional }]) =>
      path === '' || (path in installed ? installed[path].version === version : optional),
  );
}

export const ensureDependencies = () =>
  prepareOnce(
    inProject('node_modules'),
    () => matchesLockFile(root),
    () => {
      say('Installing the npm packages…');
      npm(root, 'ci', '--include=dev');
    },
  );
