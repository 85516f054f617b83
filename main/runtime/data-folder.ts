import { app } from 'electron';
import { chmodSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { whyFileFailed } from './file-problems';
import { usualDataFolder } from './usual-folder';

const says = definePhrases('dataFolder', {
  unusable: 'The data folder {folder} cannot be used, because {reason}.',
  notMade: 'it does not exist and cannot be made there',
  chooseAnother: 'Set GENIE_CONSOLE_HOME to a folder of your own.',
});

const othersAccess = 0o077;

/** Makes the data folder, private to the user, and puts this front end's Chromium profile in it. */
export function claimDataFolder(frontEnd: 'window' | 'cli'): string {
  const folder = resolve(process.env.GENIE_CONSOLE_HOME || usualDataFolder(app.getPath('appData')));
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const { mode } = statSync(folder);
    if (mode & othersAccess) chmodSync(folder, mode & ~othersAccess);
  } catch (error) {
    // Where a read-only disk stops a recursive mkdir, Node reports a missing file.
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    refuse(
      'data-folder-unusable',
      says.unusable({ folder, reason: isMissing ? says.notMade : whyFileFailed(error) }),
      says.chooseAnother,
    );
  }
  app.setPath('userData', join(folder, 'chromium', frontEnd));
  return realpathSync(folder);
}
