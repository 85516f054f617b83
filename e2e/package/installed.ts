import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { consoleEnvironment } from '../kit/launch';

export const buildTimeoutMs = 15 * 60_000;

/** What the checkout's own scripts put in the environment, and a user's shell does not have. */
export const withoutCheckout = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^(npm_(?!config_(registry|cache))|ELECTRON_|INIT_CWD|TEST_|PW_)/.test(name))
    .map((name) => [name, undefined]),
);

/** Asks through an installed command, with no display, and gives the turn. */
export async function askWith(command: string, dataFolder: string, args: string[] = []) {
  const { stdout } = await promisify(execFile)(
    command,
    ['ask', 'How do I renew my identity card?', '--json', ...args],
    {
      cwd: dataFolder,
      env: consoleEnvironment(dataFolder, { ...withoutCheckout, DISPLAY: undefined }),
    },
  );
  return JSON.parse(stdout);
}
