import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { step } from '../../build/setup/programs.mjs';
import { manifest } from '../../build/setup/project.mjs';
import { expect, test } from '../fixtures/test';
import { packageFolder } from '../kit/launch';
import { askWith, buildTimeoutMs, withoutCheckout } from './installed';

test.describe.configure({ timeout: buildTimeoutMs });

const run = (cwd, command) => step(command, { cwd, env: { ...process.env, ...withoutCheckout } });

/** Installs into an empty folder, and gives the `genie-console` command there. */
function install(folder, ...packages) {
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, ['npm', 'install', ...packages]);
  return join(folder, 'node_modules/.bin/genie-console');
}

test('npm pack gives the command, and a kit that runs the example', async ({ scratch }) => {
  const [packed, project] = [scratch(), scratch()];
  const name = run(packageFolder, ['npm', 'pack', '--pack-destination', packed]).trim();
  const playwright = `@playwright/test@${manifest.devDependencies['@playwright/test']}`;
  const command = install(project, join(packed, name.split('\n').at(-1)), playwright);
  expect(await askWith(command, scratch())).toMatchObject({ outcome: 'complete' });

  cpSync(join(packageFolder, 'e2e/example'), project, { recursive: true });
  expect(run(project, ['npx', 'playwright', 'test', '--timeout=120000'])).toContain('1 passed');
});

test('an install from git, of the last commit, gives the command', async ({ scratch }) => {
  const command = install(scratch(), `git+${pathToFileURL(packageFolder).href}`);
  expect(await askWith(command, scratch())).toMatchObject({ outcome: 'complete' });
});
