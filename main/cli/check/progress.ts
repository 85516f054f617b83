import { describeWait } from '#contract/batch-wording';
import type { RunProgress } from '#contract/suite-run';
import { tell } from '../terminal';

const barWidth = 24;

/** On a terminal, a bar that redraws itself. In a pipeline's log, only the waits. */
export function progressLine(screen = process.stderr) {
  function clear(): void {
    if (!screen.isTTY) return;
    screen.cursorTo(0);
    screen.clearLine(1);
  }

  function show({ answered, total, wait }: RunProgress): void {
    clear();
    if (wait) tell(describeWait(wait));
    if (!screen.isTTY) return;
    const bar = '#'.repeat(Math.floor((answered / total) * barWidth)).padEnd(barWidth, '.');
    screen.write(`[${bar}] ${answered} of ${total}`);
  }

  return { show, clear };
}
