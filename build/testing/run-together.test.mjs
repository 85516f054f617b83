import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../fixtures/scratch.mjs';
import { runTogether } from './run-together.mjs';

const node = (name, code) => ({ name, args: ['-e', code] });

test('one failure fails the whole and is named, and the rest still run', async () => {
  const said = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const mark = join(scratchFolder(), 'mark');
  const last = node('last', `require('node:fs').writeFileSync(${JSON.stringify(mark)}, '')`);
  expect(await runTogether([node('bad', 'process.exit(3)'), node('good', ''), last])).toBe(false);
  expect(existsSync(mark)).toBe(true);
  expect(said).toHaveBeenLastCalledWith('genie-console: These failed: bad.');
  expect(await runTogether([node('good', '')])).toBe(true);
});
