import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../main/runtime/fixtures/scratch-folder';
import { tool } from './setup/programs.mjs';
import { inProject } from './setup/project.mjs';

const floating = 'Promise.resolve();';
const rawIpc = `export { ipcMain } from 'electron';`;

const cases = [
  ['main/a.ts', floating, ['no-floating-promises']],
  ['e2e/kit/a.ts', floating, ['no-floating-promises']],
  ['main/b.ts', `export const name: string = JSON.parse('');`, ['no-unsafe-assignment']],
  ['main/a.test.ts', 'export let value: any;', ['no-explicit-any']],
  ['e2e/a.spec.ts', 'const unused = 1;', ['no-unused-vars']],
  ['build/a.mjs', 'unknown();', ['no-undef']],
  ['main/health/a.ts', rawIpc, ['no-restricted-imports']],
  ['main/window/ipc.ts', rawIpc, []],
  ['main/analysis/a.ts', 'export const now = process;', ['no-restricted-globals']],
  ['renderer/a.ts', `export const reply = fetch('');`, ['no-restricted-globals']],
  ['renderer/b.ts', `document.body.innerHTML = '';`, ['no-restricted-properties']],
  ['renderer/c.tsx', `export const a = <p dangerouslySetInnerHTML={{}} />;`, ['no-danger']],
  [
    'renderer/d.ts',
    `import { useId } from 'react'; export const useA = (on: boolean) => on && useId();`,
    ['rules-of-hooks'],
  ],
];

test('the linter holds each kind of file to its rules', () => {
  const folder = scratchFolder();
  symlinkSync(inProject('node_modules'), join(folder, 'node_modules'), 'junction');
  for (const name of ['.oxlintrc.jsonc', 'tsconfig.json'])
    copyFileSync(inProject(name), join(folder, name));
  for (const [file, code] of cases) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), code);
  }
  const [program, ...args] = tool('oxlint', '--format=json', ...cases.map(([file]) => file));
  const { diagnostics } = JSON.parse(spawnSync(program, args, { cwd: folder }).stdout);
  const rulesBrokenIn = (file) =>
    diagnostics
      .filter(({ filename }) => filename.replaceAll('\\', '/') === file)
      .map(({ code }) => /\((.*)\)/.exec(code)[1]);
  expect(cases.map(([file, code]) => [file, code, rulesBrokenIn(file)])).toEqual(cases);
});
