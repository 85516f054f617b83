import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { resolve } from 'node:path';

const path = (relative: string) => resolve(import.meta.dirname, relative);

export default defineConfig({
  main: {
    build: {
      rolldownOptions: {
        input: { index: path('main/index.ts') },
        // A dependency of the demo's identity provider uses eval.
        checks: { eval: false },
      },
    },
  },
  preload: {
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
    build: {
      minify: true,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      // The page loads from disk, and one stylesheet keeps the order of its rules fixed.
      chunkSizeWarningLimit: 1000,
      cssCodeSplit: false,
      rolldownOptions: { input: { index: path('renderer/index.html') } },
    },
  },
});
