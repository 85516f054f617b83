import { importBundled } from './bundled.ts';
import { compared, inTurns } from './measurement.ts';

/** From the bytes of 100,000 backend frames to the finished turn. */
export async function measureDecode() {
  const { ours, baseline } = await importBundled('decode');
  const [ourRuns, baselineRuns] = await inTurns<number>(15, [ours, baseline]);
  return [compared('decode', ourRuns, baselineRuns)];
}
