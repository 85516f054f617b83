import type { Page } from '@playwright/test';
import { launchConsole } from '../kit/launch.ts';
import { encrypt } from './command.ts';
import { libraryOf } from './data-folders.ts';
import { compared, inTurns, percentile } from './measurement.ts';
import { sampleSearches } from './sample-turns.ts';

/** From the window's call to its first page of results. */
async function searchP95(page: Page): Promise<number> {
  const times = await page.evaluate(async (texts) => {
    const times: number[] = [];
    for (const text of [...texts, ...texts, ...texts]) {
      const started = performance.now();
      const result = await window.genie.calls['sessions.list']({ text, limit: 40 });
      if (!result.ok) throw new Error(result.problem.message);
      times.push(performance.now() - started);
    }
    return times;
  }, sampleSearches);
  return percentile(times, 0.95);
}

export async function measureSearch() {
  await using largeFolder = await libraryOf(100_000);
  await using smallFolder = await libraryOf(10_000);
  await encrypt(largeFolder.path);
  await encrypt(smallFolder.path);
  await using large = await launchConsole({ dataFolder: largeFolder.path });
  await using small = await launchConsole({ dataFolder: smallFolder.path });
  const [ours, baseline] = await inTurns(5, [
    () => searchP95(large.page),
    () => searchP95(small.page),
  ]);
  return [compared('search', ours, baseline)];
}
