import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { resolve } from 'node:path';

const path = (relative: string) => resolve(import.meta.dirname, relative);

export default defineConfig({
  main: {
    build: { rolldownOptions: { input: { index: path('main/index.ts') } } },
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
      rolldownOptions: { input: { index: path('renderer/index.html') } },
    },
  },
});
