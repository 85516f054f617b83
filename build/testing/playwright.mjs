import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { ensureKit } from '../packaging/kit.mjs';
import { ensureBundle } from '../setup/bundle.mjs';
import { ensureElectron, environmentFor } from '../setup/electron.mjs';
import { handOver, tool } from '../setup/programs.mjs';
import { SetupError } from '../setup/script.mjs';
import { withTestDesktops } from './desktop.mjs';

const MOST_WORKERS = 4;

/** @type {(args: string[], parallel: boolean) => number} */
function workerCount(args, parallel) {
  // Only on Linux can a worker have a desktop to itself. The extra one works while another waits.
  const usual =
    parallel && process.platform === 'linux'
      ? Math.min(availableParallelism() + 1, MOST_WORKERS)
      : 1;
  const { values } = parseArgs({
    args,
    strict: false,
    options: { workers: { type: 'string', short: 'j' } },
  });
  const count = Number(values.workers ?? usual);
  if (Number.isInteger(count) && count > 0) return count;
  throw new SetupError('Give --workers a whole number, such as --workers=1.');
}

/** @type {(desktop: NodeJS.ProcessEnv, first: NodeJS.ProcessEnv) => NodeJS.ProcessEnv} */
const differences = (desktop, first) =>
  Object.fromEntries(Object.entries(desktop).filter(([name, value]) => value !== first[name]));

/**
 * Runs a project of playwright.config.ts, which gives each worker one of `TEST_DESKTOPS`.
 * @param {string} project
 * @returns {(args: string[]) => Promise<number>}
 */
export const playwright =
  (project, { parallel = false, env = {} } = {}) =>
  async (args) => {
    const count = workerCount(args, parallel);
    await ensureBundle();
    await ensureKit();
    return withTestDesktops(count, environmentFor(await ensureElectron()), (desktops) => {
      const [first = {}] = desktops;
      const TEST_DESKTOPS = JSON.stringify(desktops.map((each) => differences(each, first)));
      return handOver(tool('playwright', 'test', `--project=${project}`, ...args), {
        env: { ...env, ...first, TEST_DESKTOPS },
      });
    });
  };
