#!/usr/bin/env node
// `npm start`, `npm run cli` and the installed `genie-console` command.
import { ensureBundle } from './setup/bundle.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron, environmentFor, machineFor } from './setup/electron.mjs';
import { electronArguments, hasDisplay, isCommand } from './setup/invocation.mjs';
import { handOver } from './setup/programs.mjs';
import { inProject, isCheckout, root } from './setup/project.mjs';
import { say, script } from './setup/script.mjs';

const DEMO_QUESTION = 'How do I renew my identity card?';

// npm moves into the project to run its scripts. Another project's script is already where it wants.
const isOwnScript = process.env.npm_package_json === inProject('package.json');
const callerFolder = (isOwnScript && process.cwd() === root && process.env.INIT_CWD) || '.';
const wantsCommand = isOwnScript && process.env.npm_lifecycle_event === 'cli';

await script(async () => {
  let args = process.argv.slice(2);
  if (!isCommand(args) && (wantsCommand || !hasDisplay())) {
    if (!wantsCommand) say(`There is no display for a window. Asking the demo: ${DEMO_QUESTION}`);
    args = wantsCommand ? ['help'] : ['ask', DEMO_QUESTION];
  }

  if (isCheckout) {
    await ensureDependencies();
    await ensureBundle();
  }
  const electron = await ensureElectron();
  const all = electronArguments(root, args, machineFor(electron));
  return handOver([electron.executable, ...all], {
    cwd: callerFolder,
    env: environmentFor(electron),
  });
});
