import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfChanged, SETTINGS } from '../setup/bundle.mjs';
import { step, tool } from '../setup/programs.mjs';
import { inProject } from '../setup/project.mjs';
import { say } from '../setup/script.mjs';

const CONFIG = 'build/packaging/tsconfig.kit.json';
const output = inProject('out', 'kit');

function compile() {
  say('Building the Playwright kit…');
  rmSync(output, { recursive: true, force: true });
  step(tool('tsc', '--project', CONFIG));
  // Our imports have no extension, and Node wants one, in the code and in its types.
  for (const name of readdirSync(output)) {
    const file = join(output, name);
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(/(?<=from '\.\/[\w-]+)'/g, ".js'"));
  }
}

/** Compiles e2e/kit into what the package exports as `genie-console/playwright`. */
export const ensureKit = () =>
  buildIfChanged(
    {
      stamp: inProject('out', 'kit.stamp'),
      sources: ['e2e/kit', CONFIG, ...SETTINGS],
      outputs: [output],
    },
    compile,
  );
