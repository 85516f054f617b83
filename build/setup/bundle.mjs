import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { prepareOnce } from './lock.mjs';
import { step, tool } from './programs.mjs';
import { inProject } from './project.mjs';
import { say } from './script.mjs';

/**
 * The files at or under a path, tests aside.
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path)
    .filter((name) => !name.includes('.test.'))
    .flatMap((name) => filesAt(join(path, name)));
}

/** @param {string[]} paths */
function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap((path) => filesAt(resolve(inProject(), path)))) {
    const stats = statSync(file, { throwIfNoEntry: false });
    hash.update(`${file}:${stats?.size}:${stats?.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/**
 * Builds unless the sources and the outputs are as the last build left them. The outputs count
 * because `npm run dev` writes there too.
 * @param {{ stamp: string, sources: string[], outputs: string[] }} paths
 * @param {() => unknown} build
 */
export function buildIfChanged({ stamp, sources, outputs }, build) {
  const isCurrent = () =>
    existsSync(stamp) &&
    readFileSync(stamp, 'utf8') === fingerprint(sources) + fingerprint(outputs);
  return prepareOnce(stamp, isCurrent, async () => {
    const builtFrom = fingerprint(sources);
    rmSync(stamp, { force: true });
    await build();
    writeFileSync(stamp, builtFrom + fingerprint(outputs));
  });
}

export const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json'];

export const ensureBundle = () =>
  buildIfChanged(
    {
      stamp: inProject('out', 'app.stamp'),
      sources: ['main', 'preload', 'renderer', 'electron.vite.config.ts', ...SETTINGS],
      outputs: ['out/main', 'out/preload', 'out/renderer'],
    },
    () => {
      say('Building the app…');
      step(tool('electron-vite', 'build'), { env: { ...process.env, NODE_ENV: 'production' } });
    },
  );
