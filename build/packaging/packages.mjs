import { rmSync } from 'node:fs';
import { versionOf } from '../setup/electron.mjs';
import { handOver, tool } from '../setup/programs.mjs';
import { inProject } from '../setup/project.mjs';
import { makeLinuxPackages } from './linux.mjs';

/**
 * Makes this system's packages in dist/, around the Electron that the tests ran on.
 * @param {import('../setup/electron.mjs').Electron} electron
 */
export async function makePackages(electron) {
  rmSync(inProject('dist'), { recursive: true, force: true });
  const code = await handOver(
    tool(
      'electron-builder',
      '--config=build/packaging/electron-builder.yml',
      `--config.electronDist=${electron.folder}`,
      `--config.electronVersion=${versionOf(electron)}`,
      '--publish=never',
    ),
  );
  if (code === 0 && process.platform === 'linux') makeLinuxPackages();
  return code;
}
