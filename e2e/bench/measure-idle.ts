import type { Page } from '@playwright/test';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, newSession } from '../kit/asking.ts';
import { packageFolder } from '../kit/launch.ts';
import { serveAnswers } from './chat-server.ts';
import { scratchFolder } from './data-folders.ts';
import { compared, inTurns, reported } from './measurement.ts';
import { emptyWindow, plainLaunch } from './plain-launch.ts';
import { cpuSeconds, pssMebibytes } from './process-tree.ts';
import { sampleTokens } from './sample-answer.ts';

const SESSIONS = 40;
const TURNS_PER_SESSION = 5;
const TOKENS_PER_ANSWER = 300;
const SETTLING_SECONDS = 30;
const IDLE_SECONDS = 30;

async function answer(write: (text: string) => void): Promise<void> {
  for (const [index, token] of sampleTokens(TOKENS_PER_ANSWER).entries()) {
    write(token);
    if (index % 4 === 0) await sleep(1);
  }
}

async function askAll(page: Page): Promise<void> {
  for (let session = 0; session < SESSIONS; session++) {
    await newSession(page);
    for (let turn = 0; turn < TURNS_PER_SESSION; turn++) {
      await ask(page, `How do I renew card ${session}-${turn}?`);
    }
  }
}

async function idleAfter(use: (page: Page) => unknown, appPath: string, dataFolder: string) {
  await using app = await plainLaunch(appPath, dataFolder);
  await use(app.page);
  await app.detach();
  await sleep(SETTLING_SECONDS * 1000);
  const before = cpuSeconds(app.pid);
  await sleep(IDLE_SECONDS * 1000);
  const cpuPercent = ((cpuSeconds(app.pid) - before) / IDLE_SECONDS) * 100;
  return { cpuPercent, mebibytes: pssMebibytes(app.pid) };
}

async function consoleAfterUse() {
  await using folder = await scratchFolder();
  using server = await serveAnswers(folder.path, answer);
  const figures = await idleAfter(askAll, packageFolder, folder.path);
  const { size } = statSync(join(folder.path, 'sessions.db'));
  return { ...figures, kibibytesPerTurn: size / 1024 / (SESSIONS * TURNS_PER_SESSION) };
}

async function emptyWindowIdle() {
  await using folder = await scratchFolder();
  return await idleAfter(() => {}, emptyWindow, folder.path);
}

/** What the console holds and does a minute after its 200th turn. Linux only. */
export async function measureIdle() {
  const [ours, empty] = await inTurns(3, [consoleAfterUse, emptyWindowIdle]);
  const each = (runs: object[], figure: string) => runs.map((run) => run[figure]);
  return [
    compared('memory', each(ours, 'mebibytes'), each(empty, 'mebibytes'), 'MiB'),
    reported('idle-cpu', each(ours, 'cpuPercent'), '% of a core'),
    reported('disk', each(ours, 'kibibytesPerTurn'), 'KiB a turn'),
  ];
}
