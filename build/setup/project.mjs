import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../..');

/** @param {string[]} parts */
export const inProject = (...parts) => join(root, ...parts);

/** @param {string} file */
export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

export const manifest = readJson(inProject('package.json'));

/** False in a package that npm installed, which is already built and has no sources. */
export const isCheckout = existsSync(inProject('electron.vite.config.ts'));

function userCache() {
  if (process.platform === 'win32') return process.env.LOCALAPPDATA ?? homedir();
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  return process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
}

/** @param {string[]} parts */
export const inCache = (...parts) => join(userCache(), 'genie-console', ...parts);
