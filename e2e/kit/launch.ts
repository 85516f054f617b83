import { _electron, chromium, type ElectronApplication, type Page } from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';

export interface LaunchOptions {
  /** An installed console, driven over CDP. By default, this package's own build. */
  executablePath?: string;
  /** By default a fresh one, which `close` removes. */
  dataFolder?: string;
  env?: Record<string, string | undefined>;
  args?: string[];
}

export interface RunningConsole extends AsyncDisposable {
  page: Page;
  dataFolder: string;
  process: ChildProcess;
  /** The main process. Null for an installed build, whose fuses keep debuggers out of it. */
  electron: ElectronApplication | null;
  close(): Promise<void>;
}

type Launched = Omit<RunningConsole, 'dataFolder' | keyof AsyncDisposable>;
type Environment = Record<string, string>;

/** Two folders up, from the source and from its build alike. */
export const packageFolder = join(import.meta.dirname, '..', '..');

let obtained: string | undefined;

/** The Electron that the package's launcher uses. It is obtained now if it is missing. */
export async function electronBinary(): Promise<string> {
  if (obtained) return obtained;
  const setUp = pathToFileURL(join(packageFolder, 'build/setup/electron.mjs')).href;
  const { ensureElectron } = (await import(setUp)) as {
    ensureElectron: () => Promise<{ executable: string }>;
  };
  return (obtained = (await ensureElectron()).executable);
}

/** Chromium's sandbox does not start as root, and test displays have no GPU. */
export const chromiumFlags = [
  '--disable-gpu',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export function consoleEnvironment(
  dataFolder: string,
  env: LaunchOptions['env'] = {},
): Environment {
  const merged = {
    ...process.env,
    ELECTRON_RUN_AS_NODE: undefined,
    GENIE_CONSOLE_HOME: dataFolder,
    // The kit finds things by their English labels.
    GENIE_CONSOLE_LANGUAGE: 'en',
    ...env,
  };
  const entries = Object.entries<string | undefined>(merged);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Environment;
}

/** Opens the console, and waits until it can be used. */
export async function launchConsole(options: LaunchOptions = {}): Promise<RunningConsole> {
  const { executablePath, args = [] } = options;
  const dataFolder = options.dataFolder ?? (await mkdtemp(join(tmpdir(), 'genie-console-')));
  const env = consoleEnvironment(dataFolder, options.env);
  const launched = executablePath
    ? await launchInstalled(executablePath, args, env)
    : await launchOwnBuild(args, env);
  await launched.page.getByRole('navigation').first().waitFor();
  async function close() {
    if (isRunning(launched.process)) await launched.close();
    if (!options.dataFolder) await rm(dataFolder, { recursive: true, force: true, maxRetries: 5 });
  }
  return { ...launched, dataFolder, close, [Symbol.asyncDispose]: close };
}

const isRunning = (child: ChildProcess) => child.exitCode === null && child.signalCode === null;

async function launchOwnBuild(args: string[], env: Environment): Promise<Launched> {
  const electron = await _electron.launch({
    executablePath: await electronBinary(),
    args: [...chromiumFlags, packageFolder, ...args],
    chromiumSandbox: !chromiumFlags.includes('--no-sandbox'),
    // Playwright would otherwise force the light theme.
    colorScheme: null,
    env,
  });
  const page = await electron.firstWindow();
  return { page, electron, process: electron.process(), close: () => electron.close() };
}

/** The address that Chromium prints for `--remote-debugging-port=0`. */
export const devToolsEndpoint = (child: ChildProcess & { stderr: Readable }) =>
  new Promise<string>((resolve, reject) => {
    let output = '';
    createInterface(child.stderr).on('line', (line) => {
      output += `${line}\n`;
      const address = /DevTools listening on (\S+)/.exec(line)?.[1];
      if (address) resolve(address);
    });
    child.on('error', reject);
    child.on('exit', () =>
      reject(new Error(`${child.spawnfile} ended before its window opened:\n${output}`)),
    );
  });

async function launchInstalled(path: string, args: string[], env: Environment): Promise<Launched> {
  const child = spawn(path, [...chromiumFlags, '--remote-debugging-port=0', ...args], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const endpoint = await devToolsEndpoint(child);
  const [context] = (await chromium.connectOverCDP(endpoint)).contexts();
  if (!context) throw new Error(`${path} has no window`);
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  async function close() {
    await Promise.all([once(child, 'exit'), page.close()]);
  }
  return { page, electron: null, process: child, close };
}
