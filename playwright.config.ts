import { defineConfig } from '@playwright/test';

// Each worker reads this file as it starts, and takes its own display, clipboard and keyring.
const desktops = JSON.parse(process.env.TEST_DESKTOPS ?? '[{}]');
Object.assign(process.env, desktops[process.env.TEST_PARALLEL_INDEX ?? 0]);

const appSpecs = { testDir: 'e2e', testIgnore: /e2e[\\/](interop|package|screenshots|bench)[\\/]/ };

export default defineConfig({
  workers: desktops.length,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'app', ...appSpecs, grepInvert: /@soak/ },
    { name: 'soak', ...appSpecs, grep: /@soak/ },
    { name: 'interop', testDir: 'e2e/interop' },
    { name: 'package', testDir: 'e2e/package' },
    { name: 'screenshots', testDir: 'e2e/screenshots' },
  ],
});
