import type { BatchWait } from '#contract/batch';
import { describeWait } from '#contract/batch-wording';
import { tell } from './terminal';

/** A wait shorter than this is ordinary pacing. */
const toldWaitMs = 5000;

/** One line of a terminal that is drawn over, with long waits told above it. A log gets only the waits. */
export function progressLine() {
  const screen = process.stderr;
  let toldUntil = 0;
  function redraw(line: string) {
    if (!screen.isTTY) return;
    screen.cursorTo(0);
    screen.clearLine(1);
    screen.write(line);
  }
  return {
    show(line: string, wait: BatchWait | null): void {
      if (wait && wait.until - Math.max(Date.now(), toldUntil) > toldWaitMs) {
        toldUntil = wait.until;
        redraw('');
        tell(describeWait(wait));
      }
      redraw(line);
    },
  };
}
