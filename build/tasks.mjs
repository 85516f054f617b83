// `node build/tasks.mjs TASK [ARGUMENT…]`: what the npm scripts of the same names do.
import { ensureKit } from './packaging/kit.mjs';
import { makePackages } from './packaging/packages.mjs';
import { ensureBundle } from './setup/bundle.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron, environmentFor } from './setup/electron.mjs';
import { handOver, tool } from './setup/programs.mjs';
import { inProject } from './setup/project.mjs';
import { say, script, SetupError } from './setup/script.mjs';
import { withTestDesktop } from './testing/desktop.mjs';
import { playwright } from './testing/playwright.mjs';
import { runTogether } from './testing/run-together.mjs';

/** @typedef {(args: string[]) => Promise<number>} Task */

const formatCache = [
  '--cache',
  '--cache-strategy=content',
  `--cache-location=${inProject('.cache', 'prettier')}`,
];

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

/** @type {Record<string, Task>} */
const quickChecks = {
  // The slowest come first, so that the cores finish together.
  'test:unit': (args) => onElectronNode('node_modules/vitest/vitest.mjs')(['run', ...args]),
  'format:check': (args) =>
    handOver(tool('prettier', '--check', ...formatCache, ...orEverything(args))),
  lint: (args) => handOver(tool('oxlint', '--deny-warnings', ...args)),
  typecheck: (args) => handOver(tool('tsc', ...args)),
  layers: (args) => handOver(tool('depcruise', 'main', 'preload', 'renderer', ...args)),
};

// With no delays at all, a busy machine would make the demo look buffered.
const endToEnd = playwright('app', { parallel: true, env: { GENIE_CONSOLE_DEMO_PACE: '0.1' } });

/** @type {Record<string, Task>} */
const tasks = {
  ...quickChecks,
  'test:e2e': endToEnd,
  async test(args) {
    if (args.length > 0) {
      throw new SetupError('To run some tests, use `npm run test:unit -- PATH` or `test:e2e`.');
    }
    await ensureElectron();
    const commands = [...Object.keys(quickChecks), 'prepare'].map((name) => ({
      name: `npm run ${name}`,
      args: [import.meta.filename, name],
    }));
    if (!(await runTogether(commands))) return 1;
    say('npm run test:e2e');
    return endToEnd([]);
  },
  format: (args) =>
    handOver(
      tool('prettier', '--write', '--log-level=warn', ...formatCache, ...orEverything(args)),
    ),
  'test:soak': playwright('soak', { parallel: true }),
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
  'bench:support': onElectronNode('e2e/bench/support-corpus.ts'),
  'measure:text': onElectronNode('e2e/bench/text-findings.ts'),
  'measure:topics': onElectronNode('e2e/bench/topics-corpus.ts'),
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
