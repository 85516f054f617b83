import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { whyFileFailed } from './file-problems';
import { replaceFile } from './replace-file';

const says = definePhrases('save', {
  failed: '{path} could not be written: {reason}.',
  chooseAnother: 'Choose a folder that exists, that you may write to, and that has space.',
});

function refusing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    refuse(
      'file-not-saved',
      says.failed({ path, reason: whyFileFailed(error) }),
      says.chooseAnother,
    );
  }
}

/** A pipe or a device, such as /dev/stdout, is written to and never replaced. */
const isReplaceable = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? true;

/**
 * Saves a file that only its owner can read. An older file stays whole until the new one is.
 * It blocks, so a large file is saved from a worker.
 */
export function saveFile(path: string, content: string | Buffer): void {
  refusing(path, () => {
    if (isReplaceable(path)) replaceFile(path, content);
    else writeFileSync(path, content);
  });
}

/** Refuses a place that cannot be saved to, before long work begins. */
export function requireSavable(path: string): void {
  refusing(path, () => {
    if (isReplaceable(path)) accessSync(join(dirname(path), '/'), constants.W_OK);
    else if (statSync(path).isDirectory()) writeFileSync(path, '');
    else accessSync(path, constants.W_OK);
  });
}
