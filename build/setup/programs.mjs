import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { inProject, root } from './project.mjs';
import { SetupError } from './script.mjs';

/** @typedef {import('node:child_process').SpawnOptions} Options */
/** @typedef {[program: string, ...args: string[]]} Command */

const PASSED_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

const TOOLS = {
  depcruise: 'dependency-cruiser/bin/dependency-cruise.mjs',
  'electron-builder': 'electron-builder/cli.js',
  'electron-vite': 'electron-vite/bin/electron-vite.js',
  oxlint: 'oxlint/bin/oxlint',
  playwright: '@playwright/test/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  // TypeScript 6 stays beside it, for the tools that read code through its API.
  tsc: 'typescript-native/bin/tsc',
};

/**
 * A development tool, started by its script: Windows would need a shell for the shims in .bin.
 * @param {keyof typeof TOOLS} name
 * @param {string[]} args
 * @returns {Command}
 */
export const tool = (name, ...args) => [
  process.execPath,
  inProject('node_modules', TOOLS[name]),
  ...args,
];

/**
 * Runs a program in this one's place, with its terminal and signals, and gives its exit code.
 * @param {Command} command
 * @param {Options} [options]
 * @returns {Promise<number>}
 */
export async function handOver([program, ...args], options) {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options });
  /** @param {NodeJS.Signals} signal */
  const pass = (signal) => {
    // Windows gives Ctrl+C to the child itself, and `kill` would end it before it could tidy up.
    if (process.platform !== 'win32') child.kill(signal);
  };
  for (const signal of PASSED_SIGNALS) process.on(signal, pass);
  try {
    const [code, signal] = await once(child, 'exit');
    return code ?? 128 + constants.signals[/** @type {NodeJS.Signals} */ (signal)];
  } catch (error) {
    throw new SetupError(`${program} could not be started (${error}).`);
  } finally {
    for (const signal of PASSED_SIGNALS) process.off(signal, pass);
  }
}

/**
 * Runs one step of set-up and gives its output, which the user sees only if the step fails.
 * @param {Command} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function step([program, ...args], options) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd: root,
    maxBuffer: Infinity,
    ...options,
    encoding: 'utf8',
  });
  if (status === 0) return stdout;
  const name = basename(program === process.execPath ? (args[0] ?? program) : program);
  throw new SetupError(`${name} failed:\n${error?.message ?? (stdout + stderr).trim()}`);
}

/**
 * Runs npm in a folder, whatever the npm command that started this script was told.
 * @param {string} folder
 * @param {string[]} args
 */
export function npm(folder, ...args) {
  const all = [...args, '--ignore-scripts', '--no-global', '--no-dry-run', '--no-audit'];
  const options = { cwd: folder, env: { ...process.env, npm_config_loglevel: 'error' } };
  // On Windows npm is a batch file. No argument comes from the user.
  return process.platform === 'win32'
    ? step([`npm ${all.join(' ')}`], { ...options, shell: true })
    : step(['npm', ...all], options);
}

/** @param {string} program */
export const isOnPath = (program) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
