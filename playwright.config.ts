import { defineConfig } from '@playwright/test';

export default defineConfig({
  // The specs share one keyring, one clipboard and one display.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'app', testDir: 'e2e', testIgnore: /e2e[\\/](interop|package|screenshots|bench)[\\/]/ },
    { name: 'interop', testDir: 'e2e/interop' },
    { name: 'package', testDir: 'e2e/package' },
    { name: 'screenshots', testDir: 'e2e/screenshots' },
  ],
});
