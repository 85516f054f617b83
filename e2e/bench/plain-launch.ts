import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  chromiumFlags,
  consoleEnvironment,
  devToolsEndpoint,
  electronBinary,
} from '../kit/launch.ts';

export const emptyWindow = join(import.meta.dirname, 'empty-window.js');

const UNDISTURBED_MS = 3000;
const electron = await electronBinary();

/** Starts an Electron app as a user would. Playwright attaches only once it has settled. */
export async function plainLaunch(appPath: string, dataFolder: string) {
  const launchedAt = performance.timeOrigin + performance.now();
  const child = spawn(electron, [...chromiumFlags, '--remote-debugging-port=0', appPath], {
    env: consoleEnvironment(dataFolder),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  const endpoint = devToolsEndpoint(child);
  await sleep(UNDISTURBED_MS);
  const browser = await chromium.connectOverCDP(await endpoint);
  return {
    launchedAt,
    pid: child.pid,
    page: browser.contexts()[0].pages()[0],
    /** Leaves the app running, without what Playwright keeps in it. */
    detach: () => browser.close(),
    async [Symbol.asyncDispose]() {
      child.kill();
      await exited;
    },
  };
}
