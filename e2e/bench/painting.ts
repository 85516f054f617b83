import type { Page } from '@playwright/test';
import { median } from './measurement.ts';

/** Gives a function in the page that waits for the next frame's paint, and gives that frame's time. */
export const paintWaiter = (page: Page) =>
  page.evaluateHandle(
    () => () =>
      new Promise<number>((resolve) =>
        // A message posted from a frame's callback is handled once that frame has been painted.
        requestAnimationFrame((frameTime) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(frameTime);
          port2.postMessage(null);
        }),
      ),
  );

export async function displayFrameMs(page: Page): Promise<number> {
  const times = await (
    await paintWaiter(page)
  ).evaluate(async (painted) => {
    const times: number[] = [];
    while (times.length < 61) times.push(await painted());
    return times;
  });
  return median(times.slice(1).map((time, index) => time - times[index]));
}
