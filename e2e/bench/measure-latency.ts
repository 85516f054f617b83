import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { finished, newSession, send } from '../kit/asking.ts';
import { launchConsole } from '../kit/launch.ts';
import { serveAnswers } from './chat-server.ts';
import { libraryOf } from './data-folders.ts';
import { compared, inTurns, percentile } from './measurement.ts';
import { displayFrameMs, paintWaiter } from './painting.ts';
import { sampleSearches } from './sample-turns.ts';

const FRAMES = 1200;
const FRAME_EVERY_MS = 5;
const KEY_EVERY_MS = 120;

/** The clock that both processes share. */
const now = () => performance.timeOrigin + performance.now();

/** Each frame is one numbered word, so the screen tells which frames it shows. */
async function writeWords(write: (text: string) => void): Promise<number[]> {
  const writtenAt: number[] = [];
  for (const started = now(); writtenAt.length < FRAMES;) {
    await sleep(Math.max(0, started + writtenAt.length * FRAME_EVERY_MS - now()));
    const number = writtenAt.push(now());
    write(`w${number}${number % 60 === 0 ? '\n\n' : ' '}`);
  }
  return writtenAt;
}

/** Runs in the page. The time at which each word of the shown answer was first painted. */
async function watchPaints(painted: () => Promise<number>, frames: number) {
  const answer = document.querySelector('article');
  const paintedAt: number[] = [];
  while (paintedAt.length < frames) {
    await painted();
    const time = performance.timeOrigin + performance.now();
    // The page takes in text only as a frame begins, so what it holds now is what was painted.
    const text = answer.querySelector('.markdown')?.textContent ?? '';
    const shown = parseInt(text.slice(text.lastIndexOf('w') + 1));
    while (paintedAt.length < shown) paintedAt.push(time);
  }
  return paintedAt;
}

async function keepSearching(page: Page, signal: AbortSignal): Promise<void> {
  const box = page.getByRole('searchbox', { name: 'Search sessions' });
  await box.focus();
  for (const text of sampleSearches) {
    await page.keyboard.press('ControlOrMeta+A');
    for (const key of text) {
      if (signal.aborted) return;
      await Promise.all([page.keyboard.insertText(key), sleep(KEY_EVERY_MS)]);
    }
  }
}

/** From a frame's write to the socket until it is painted (p95), against a display frame. */
export async function measureLatency() {
  await using folder = await libraryOf(100_000);
  let go: PromiseWithResolvers<void>;
  let streams: Promise<number[]>[];
  using server = await serveAnswers(folder.path, async (write) => {
    const stream = go.promise.then(() => writeWords(write));
    streams.push(stream);
    await stream;
  });
  await using app = await launchConsole({ dataFolder: folder.path });
  const { page } = app;

  async function latencyP95() {
    [go, streams] = [Promise.withResolvers(), []];
    await newSession(page);
    await send(page, 'The first?');
    while (streams.length < 1) await sleep(10);
    // A follow-up would wait for the first answer, so the second stream has a session of its own.
    await newSession(page);
    const shown = await send(page, 'The second?');
    while (streams.length < 2) await sleep(10);
    const typing = new AbortController();
    const typed = keepSearching(page, typing.signal);
    const watching = (await paintWaiter(page)).evaluate(watchPaints, FRAMES);
    await sleep(300);
    go.resolve();
    const [paintedAt, writtenAt] = await Promise.all([watching, Promise.all(streams)]);
    typing.abort();
    await Promise.all([typed, finished(shown)]);
    const delays = writtenAt[1].map((time, frame) => paintedAt[frame] - time);
    return percentile(delays, 0.95);
  }

  const [ours, frames] = await inTurns(5, [latencyP95, () => displayFrameMs(page)]);
  return [compared('latency', ours, frames)];
}
