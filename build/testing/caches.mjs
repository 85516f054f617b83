// What the static checks remember. It is kept out of node_modules, which checkouts may share.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint, SETTINGS } from '../setup/bundle.mjs';
import { inProject } from '../setup/project.mjs';

/** @param {string} file */
const cacheIn = (file) => ['--cache', '--cache-strategy=content', `--cache-location=${file}`];

export const formatCache = cacheIn(inProject('.cache', 'prettier'));

/** Lint rules read types across files, so a change to any typed source ends the whole cache. */
export function lintCache() {
  const folder = inProject('.cache', 'eslint');
  const file = join(folder, fingerprint(['main', 'preload', 'renderer', 'e2e/kit', ...SETTINGS]));
  if (!existsSync(file)) rmSync(folder, { recursive: true, force: true });
  return cacheIn(file);
}
