// `npm run dev`: the window reloads as the renderer changes, and the app restarts as main does.
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron, environmentFor } from './setup/electron.mjs';
import { hasDisplay } from './setup/invocation.mjs';
import { handOver, tool } from './setup/programs.mjs';
import { script, SetupError } from './setup/script.mjs';
import { isRoot } from './setup/system-packages.mjs';

await script(async () => {
  if (!hasDisplay()) throw new SetupError('There is no display. Run this on a desktop.');
  await ensureDependencies();
  const env = environmentFor(await ensureElectron());
  const flags = ['--watch', ...(isRoot ? ['--noSandbox'] : []), ...process.argv.slice(2)];
  return handOver(tool('electron-vite', 'dev', ...flags), { env });
});
