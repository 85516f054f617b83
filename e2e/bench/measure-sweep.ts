import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importBundled } from './bundled.ts';
import { compared, reported } from './measurement.ts';

/** Reading and grouping 100,000 queries against 10,000, which is run before and after. */
export async function measureSweep() {
  const { timeSweep } = await importBundled('sweep');
  const root = mkdtempSync(join(tmpdir(), 'genie-console-bench-'));
  const time = (count: number) => timeSweep(count, mkdtempSync(join(root, 'folder-')));
  try {
    await time(2000);
    const [before, large, after] = [await time(10_000), await time(100_000), await time(10_000)];
    return [
      compared('sweep-growth', [large], [(before + after) / 2]),
      {
        ...reported('sweep-memory', [process.resourceUsage().maxRSS / 1024], 'MiB'),
        note: 'the peak of this process, with the server’s rows',
      },
    ];
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
