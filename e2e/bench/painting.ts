import type { Page } from '@playwright/test';

export type Painted = (beforePaint?: () => void) => Promise<void>;

/**
 * Gives a function in the page that waits for the next frame's paint. Its argument is called once
 * that frame is laid out, and so sees what will be painted.
 */
export const paintWaiter = (page: Page) =>
  page.evaluateHandle((): Painted => {
    const { port1, port2 } = new MessageChannel();
    return (beforePaint) =>
      new Promise((resolve) => {
        port1.onmessage = () => resolve();
        // A new observer reports after the next frame's callbacks and layout.
        const laidOut = new ResizeObserver(() => {
          laidOut.disconnect();
          beforePaint?.();
          // A message posted during a frame is handled once that frame has been painted.
          port2.postMessage(null);
        });
        requestAnimationFrame(() => laidOut.observe(document.documentElement));
      });
  });
