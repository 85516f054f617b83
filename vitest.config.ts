import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{main,preload,renderer,build}/**/*.test.{ts,tsx,mjs}'],
    setupFiles: ['./vitest.setup.ts'],
    execArgv: ['--disable-warning=ExperimentalWarning'],
    testTimeout: 60_000,
  },
});
