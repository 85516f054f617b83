import fc from 'fast-check';
import { afterAll, expect, vi } from 'vitest';
import { currentLocale, speak } from '#contract/locale';

fc.configureGlobal({ seed: 20261225 });

const firstLocale = currentLocale();
const testsWindow = /[\\/]renderer[\\/]/.test(expect.getState().testPath ?? '');

// Files share a process and its modules, which so load and warm up once. Only the window's modules
// keep state of their own, apart from the locale.
afterAll(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  await speak(firstLocale);
  if (testsWindow) vi.resetModules();
});
