import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { packageFolder } from '../kit/launch.ts';

/** Imports a module of inside/, which calls main's own code, through the app's bundler. */
export async function importBundled(name: string) {
  const outDir = join(packageFolder, 'node_modules/.cache/bench', name);
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: join(import.meta.dirname, 'inside', `${name}.ts`), outDir, emptyOutDir: true },
  });
  return import(pathToFileURL(join(outDir, `${name}.js`)).href);
}
