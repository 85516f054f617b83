import { app } from 'electron';
import { chmodSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { problemOf, refuse } from '#contract/problem';
import { word } from '#contract/word';

const othersAccess = 0o077;

/** Makes the data folder, private to the user, and puts this front end's Chromium profile in it. */
export function claimDataFolder(frontEnd: 'window' | 'cli'): string {
  const folder = resolve(
    process.env.GENIE_CONSOLE_HOME || join(app.getPath('appData'), 'genie-console'),
  );
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const { mode } = statSync(folder);
    if (mode & othersAccess) chmodSync(folder, mode & ~othersAccess);
  } catch (error) {
    refuse(
      'data-folder-unusable',
      `The data folder cannot be used: ${word(problemOf(error).message)}`,
      'Set GENIE_CONSOLE_HOME to a folder of your own.',
    );
  }
  app.setPath('userData', join(folder, 'chromium', frontEnd));
  return realpathSync(folder);
}
