// `node build/tasks.mjs TASK [ARGUMENT…]`: what the npm scripts of the same names do.
import { ensureKit } from './packaging/kit.mjs';
import { makePackages } from './packaging/packages.mjs';
import { ensureBundle } from './setup/bundle.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron, environmentFor } from './setup/electron.mjs';
import { handOver, tool } from './setup/programs.mjs';
import { say, script, SetupError } from './setup/script.mjs';
import { withTestDesktop } from './testing/desktop.mjs';

/** @typedef {(args: string[]) => Promise<number>} Task */

/** @param {string[]} args */
const orEverything = (args) => (args.some((arg) => !arg.startsWith('-')) ? args : [...args, '.']);

/**
 * Runs a script on the Node inside Electron, which is the one that ships.
 * @type {(file: string) => Task}
 */
const onElectronNode = (file) => async (args) => {
  const electron = await ensureElectron();
  return withTestDesktop(environmentFor(electron), (env) =>
    handOver([electron.executable, file, ...args], { env: { ...env, ELECTRON_RUN_AS_NODE: '1' } }),
  );
};

/** @type {(project: string) => Task} */
const playwright = (project) => async (args) => {
  await ensureBundle();
  await ensureKit();
  return withTestDesktop(environmentFor(await ensureElectron()), (env) =>
    handOver(tool('playwright', 'test', `--project=${project}`, ...args), { env }),
  );
};

/** @type {Record<string, Task>} */
const checks = {
  lint: (args) => handOver(tool('eslint', '--max-warnings=0', ...orEverything(args))),
  'format:check': (args) => handOver(tool('prettier', '--check', ...orEverything(args))),
  typecheck: (args) => handOver(tool('tsc', ...args)),
  'test:unit': (args) => onElectronNode('node_modules/vitest/vitest.mjs')(['run', ...args]),
  'test:e2e': playwright('app'),
};

/** @type {Record<string, Task>} */
const tasks = {
  ...checks,
  async test(args) {
    if (args.length > 0) {
      throw new SetupError('To run some tests, use `npm run test:unit -- PATH` or `test:e2e`.');
    }
    await ensureElectron();
    for (const [name, check] of Object.entries(checks)) {
      say(`npm run ${name}`);
      const code = await check([]);
      if (code !== 0) return code;
    }
    return 0;
  },
  format: (args) =>
    handOver(tool('prettier', '--write', '--log-level=warn', ...orEverything(args))),
  'test:interop': playwright('interop'),
  'test:package': playwright('package'),
  screenshots: playwright('screenshots'),
  async prepare() {
    await ensureBundle();
    await ensureKit();
    return 0;
  },
  async package() {
    await ensureBundle();
    return makePackages(await ensureElectron());
  },
  async bench(args) {
    await ensureBundle();
    return onElectronNode('e2e/bench/run.ts')(args);
  },
};

await script(async () => {
  const [name = '', ...args] = process.argv.slice(2);
  const task = tasks[name];
  if (!task) throw new SetupError(`Name one of these tasks: ${Object.keys(tasks).join(', ')}.`);
  await ensureDependencies();
  return task(args);
});
