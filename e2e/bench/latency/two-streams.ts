import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Write } from '../chat-server.ts';
import { percentile } from '../measurement.ts';
import { paintWaiter, type Painted } from '../painting.ts';

const FRAMES = 1200;
const FRAME_EVERY_MS = 5;

/** The clock that both processes share. */
const now = () => performance.timeOrigin + performance.now();

/** Each frame is one word, whose letter and number tell its stream and its place. */
async function writeWords(write: Write, letter: string): Promise<[string, number][]> {
  const writtenAt: [string, number][] = [];
  for (const started = now(); writtenAt.length < FRAMES;) {
    await sleep(Math.max(0, started + writtenAt.length * FRAME_EVERY_MS - now()));
    const number = writtenAt.length + 1;
    writtenAt.push([letter + number, now()]);
    write(`${letter}${number}${number % 60 === 0 ? '\n\n' : ' '}`);
  }
  return writtenAt;
}

/** Runs in the page. The time at which each word of both answers was first painted. */
async function watchPaints(painted: Painted, { frames, textSelector }) {
  const answers = [...document.querySelectorAll('article')];
  const lastWordOf = (answer: Element) => {
    const text = answer.matches(textSelector) ? answer : answer.querySelector(textSelector);
    return /([a-z])(\d+)\s*$/.exec(text?.textContent.slice(-10) ?? '');
  };
  const paintedAt: Record<string, number> = {};
  const counts = answers.map(() => 0);
  while (counts.some((count) => count < frames)) {
    let lastWords: RegExpExecArray[];
    await painted(() => (lastWords = answers.map(lastWordOf)));
    const time = performance.timeOrigin + performance.now();
    lastWords.forEach((word, index) => {
      while (counts[index] < Number(word?.[2])) paintedAt[word[1] + ++counts[index]] = time;
    });
  }
  return paintedAt;
}

/** Holds two answers back until a page is watched, and then writes both at 200 frames a second. */
export class TwoStreams {
  #waiting: { write: Write; end: () => void }[] = [];

  answer(write: Write): Promise<void> {
    return new Promise((end) => this.#waiting.push({ write, end }));
  }

  /** The p95, over the frames of both. `textSelector` finds the text of each `article`. */
  async latencyIn(page: Page, textSelector: string): Promise<number> {
    while (this.#waiting.length < 2) await sleep(10);
    const painted = await paintWaiter(page);
    const watching = painted.evaluate(watchPaints, { frames: FRAMES, textSelector });
    await sleep(300);
    const writing = this.#waiting
      .splice(0)
      .map(({ write, end }, index) => writeWords(write, 'vw'[index]).finally(end));
    const [paintedAt, ...writtenAt] = await Promise.all([watching, ...writing]);
    const delays = writtenAt.flat().map(([word, time]) => paintedAt[word] - time);
    if (delays.some(Number.isNaN)) throw new Error('A word was never painted.');
    return percentile(delays, 0.95);
  }
}
