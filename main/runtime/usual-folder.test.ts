import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { asWindows } from './fixtures/as-windows';
import { scratchFolder } from './fixtures/scratch-folder';
import { usualDataFolder } from './usual-folder';

test('on Windows, new data stays out of the roaming profile, and older data stays in use', () => {
  const [roaming, local] = [scratchFolder(), scratchFolder()];
  vi.stubEnv('LOCALAPPDATA', local);
  onTestFinished(() => void vi.unstubAllEnvs());
  asWindows();
  expect(usualDataFolder(roaming)).toBe(join(local, 'genie-console', 'data'));
  mkdirSync(join(roaming, 'genie-console'));
  expect(usualDataFolder(roaming)).toBe(join(roaming, 'genie-console'));
});
