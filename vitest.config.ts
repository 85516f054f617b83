import { globSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const tests = '{main,preload,renderer,build}/**/*.test.{ts,tsx,mjs}';
const files = globSync(tests).map((file) => file.replaceAll('\\', '/'));
// A mocked module would stay mocked for the next file in the same process.
const mocking = files.filter((file) => /\bvi\.(mock|doMock)\(/.test(readFileSync(file, 'utf8')));

export default defineConfig({
  cacheDir: '.cache/vite',
  test: {
    setupFiles: ['./vitest.setup.ts'],
    // Property tests make much short-lived garbage, which a larger young heap collects less often.
    execArgv: ['--disable-warning=ExperimentalWarning', '--min-semi-space-size=32'],
    testTimeout: 60_000,
    maxWorkers: availableParallelism(),
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: [tests],
          exclude: mocking,
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: mocking } },
    ],
  },
});
