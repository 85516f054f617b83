import { setTimeout as sleep } from 'node:timers/promises';
import { ask } from '../kit/asking.ts';
import { launchConsole } from '../kit/launch.ts';
import { serveAnswers } from './chat-server.ts';
import { scratchFolder } from './data-folders.ts';
import { compared, inTurns, percentile } from './measurement.ts';
import { displayFrameMs, paintWaiter } from './painting.ts';
import { sampleTokens } from './sample-answer.ts';

const FRAMES = 10_000;

/** Spread over time, so that a seek can land anywhere. The second answer has other fees. */
async function answer(write: (text: string) => void, number: number): Promise<void> {
  for (const [index, token] of sampleTokens(FRAMES - 2).entries()) {
    write(number > 0 ? token.replace(/^ 3(\d\d)$/, ' 4$1') : token);
    if (index % 10 === 0) await sleep(2);
  }
}

/**
 * Runs in the page. Each seek begins just after a frame was painted, which is the longest wait for
 * the next, and ends when both panes have painted their new text, scrolled to its end.
 */
async function timeSeeks(slider: HTMLInputElement, painted: () => Promise<number>) {
  const panes = [...document.querySelectorAll('.pane-text')];
  const shown = () => panes.map((pane) => pane.textContent.length).join();
  const atEnd = (pane: Element) => pane.scrollHeight - pane.scrollTop - pane.clientHeight < 2;

  const seeks: number[] = [];
  for (let seek = 1; seek <= 100; seek++) {
    const before = shown();
    await painted();
    const started = performance.now();
    // Golden-ratio steps cover the timeline evenly, and each jumps over a third of it or more.
    slider.valueAsNumber = ((seek * 0.618034) % 1) * Number(slider.max);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    do await painted();
    while (!panes.every(atEnd) && performance.now() - started < 5000);
    seeks.push(performance.now() - started);
    if (shown() === before) throw new Error('A seek changed nothing on screen.');
  }
  return seeks;
}

/** A seek in two 10,000-frame replays with their differences marked (p95), against a display frame. */
export async function measureSeek() {
  await using folder = await scratchFolder();
  using server = await serveAnswers(folder.path, answer);
  await using app = await launchConsole({ dataFolder: folder.path });
  const { page } = app;
  await ask(page, 'How do I renew my identity card?');
  await page.getByRole('button', { name: 'Re-run', exact: true }).click();
  await page.locator('ins').first().waitFor({ state: 'attached', timeout: 120_000 });
  const painted = await paintWaiter(page);
  const [seeks, frames] = await inTurns(3, [
    async () => percentile(await page.locator('[type=range]').evaluate(timeSeeks, painted), 0.95),
    () => displayFrameMs(page),
  ]);
  return [compared('seek', seeks, frames)];
}
