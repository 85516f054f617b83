import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { calls, events, pathCall } from './preload/contract/channels/index';

const path = (relative: string) => resolve(import.meta.dirname, relative);

const define = {
  CHANNELS: JSON.stringify({ calls: Object.keys(calls), events: Object.keys(events), pathCall }),
};

export default defineConfig({
  main: {
    define,
    // The ES build of this zip library declares `require`, as the bundler's own shim does.
    resolve: {
      alias: [{ find: /^fflate$/, replacement: createRequire(import.meta.url).resolve('fflate') }],
    },
    build: {
      rolldownOptions: {
        input: { index: path('main/index.ts') },
        // A dependency of the demo's identity provider uses eval.
        checks: { eval: false },
      },
    },
  },
  preload: {
    define,
    build: {
      minify: true,
      rolldownOptions: {
        input: { index: path('preload/index.ts') },
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: path('renderer'),
    plugins: [react()],
    server: { host: '127.0.0.1' },
    build: {
      minify: true,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      // The page loads from disk, and one stylesheet keeps the order of its rules fixed.
      chunkSizeWarningLimit: 1000,
      cssCodeSplit: false,
      rolldownOptions: {
        input: { index: path('renderer/index.html') },
        // What the page needs at its start is one file, since each costs a round trip to main.
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
    },
  },
});
