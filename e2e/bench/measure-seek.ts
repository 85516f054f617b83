import type { JSHandle } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask } from '../kit/asking.ts';
import { launchConsole } from '../kit/launch.ts';
import { serveAnswers } from './chat-server.ts';
import { scratchFolder } from './data-folders.ts';
import { compared, inTurns, percentile } from './measurement.ts';
import { paintWaiter, type Painted } from './painting.ts';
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
 * Runs in the page. Each jump begins just after a frame was painted, which is the longest wait for
 * the next, and ends when both panes have painted their new text, scrolled to its end. It gives the
 * times, and the HTML that each jump left in the panes.
 */
async function timeJumps(painted: Painted, jump: (number: number) => void) {
  const panes = [...document.querySelectorAll('.pane-text')];
  const html = () => panes.map((pane) => pane.firstElementChild.innerHTML);
  function showsItsEnd(pane: Element) {
    // Text that has only just come into view may still be skipped, and is then painted blank.
    const { top } = pane.getBoundingClientRect();
    const groups = [...(pane.querySelector('.markdown')?.children ?? [])];
    const inView = groups.filter((group) => group.getBoundingClientRect().bottom > top);
    return (
      pane.scrollHeight - pane.scrollTop - pane.clientHeight < 2 &&
      inView.every((group) =>
        group.firstElementChild.checkVisibility({ contentVisibilityAuto: true }),
      )
    );
  }

  const jumps: { ms: number; html: string[] }[] = [];
  for (let number = 0; number < 100; number++) {
    await painted();
    const started = performance.now();
    jump(number);
    let ms: number;
    do {
      await painted();
      ms = performance.now() - started;
      if (ms > 5000) throw new Error('A pane never showed its end.');
    } while (!panes.every(showsItsEnd));
    jumps.push({ ms, html: html() });
    if (String(jumps.at(-1).html) === String(jumps.at(-2)?.html))
      throw new Error('A jump changed nothing on screen.');
  }
  return jumps;
}

/** Runs in the page. Golden-ratio steps cover the timeline evenly, and jump a third of it or more. */
const seeker = (slider: HTMLInputElement) => (number: number) => {
  slider.valueAsNumber = (((number + 1) * 0.618034) % 1) * Number(slider.max);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
};

/** Runs in the page. Puts bare copies in the place of both panes, which stay scrolled to their ends. */
function standIns(jumps: { html: string[] }[]) {
  const panes = [...document.querySelectorAll('.pane-text')];
  // The page refuses `style` attributes in HTML, and a copy without its own would be no true copy.
  if (jumps.some(({ html }) => html.join().includes(' style=')))
    throw new Error('The answers have inline styles.');
  const toEnd = (pane: Element) => (pane.scrollTop = pane.scrollHeight);
  const copies = panes.map((pane) => {
    const copy = pane.cloneNode(true) as Element;
    pane.replaceWith(copy);
    new ResizeObserver(() => toEnd(copy)).observe(copy.firstElementChild);
    return copy;
  });
  return {
    swap(number: number) {
      copies.forEach((copy, side) => (copy.firstElementChild.innerHTML = jumps[number].html[side]));
      copies.forEach(toEnd);
    },
    remove: () => copies.forEach((copy, side) => copy.replaceWith(panes[side])),
  };
}

const p95Of = async (jumps: JSHandle<{ ms: number }[]>) =>
  percentile(await jumps.evaluate((all) => all.map(({ ms }) => ms)), 0.95);

/** A seek in two 10,000-frame replays with their differences marked (p95), against ready-made HTML. */
export async function measureSeek() {
  await using folder = await scratchFolder();
  using server = await serveAnswers(folder.path, answer);
  await using app = await launchConsole({ dataFolder: folder.path });
  const { page } = app;
  await ask(page, 'How do I renew my identity card?');
  await page.getByRole('button', { name: 'Re-run', exact: true }).click();
  await page.locator('ins').first().waitFor({ state: 'attached', timeout: 120_000 });
  const painted = await paintWaiter(page);
  const seek = await page.locator('[type=range]').evaluateHandle(seeker);
  let sought: JSHandle<{ ms: number; html: string[] }[]>;

  async function seeking() {
    await sought?.dispose();
    sought = await painted.evaluateHandle(timeJumps, seek);
    return p95Of(sought);
  }
  async function swapping() {
    const copies = await sought.evaluateHandle(standIns);
    await using swapped = await painted.evaluateHandle(timeJumps, await copies.getProperty('swap'));
    await copies.evaluate(({ remove }) => remove());
    return await p95Of(swapped);
  }
  const [seeks, swaps] = await inTurns(3, [seeking, swapping]);
  return [compared('seek', seeks, swaps)];
}
