import { importBundled } from './bundled.ts';
import { compared, inTurns } from './measurement.ts';

/** The support check on the largest document that is read, against one a tenth of its size. */
export async function measureSupport() {
  const { timeCheck } = await importBundled('support');
  const sizes = [20_000_000, 2_000_000].map((characters) => () => timeCheck(characters));
  const [large, small] = await inTurns<number>(3, sizes);
  return [compared('support', large, small)];
}
