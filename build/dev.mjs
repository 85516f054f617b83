// `npm run dev`: the window reloads as the renderer changes, and the app restarts as main does.
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron, environmentFor, machineFor } from './setup/electron.mjs';
import { hasDisplay, windowFlags } from './setup/invocation.mjs';
import { handOver, tool } from './setup/programs.mjs';
import { script, SetupError } from './setup/script.mjs';

await script(async () => {
  if (!hasDisplay()) throw new SetupError('There is no display. Run this on a desktop.');
  await ensureDependencies();
  const electron = await ensureElectron();
  const flags = [...windowFlags(machineFor(electron)), ...process.argv.slice(2)];
  return handOver(tool('electron-vite', 'dev', '--watch', '--', ...flags), {
    env: environmentFor(electron),
  });
});
