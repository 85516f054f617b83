import { rmSync } from 'node:fs';
import { problemOf } from '#contract/problem';
import { encryptFile } from '../../storage/encrypt-file';

export const isDamagedIndex = (error: unknown) => problemOf(error).code === 'store-damaged';

export function removeIndex(path: string): void {
  for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
}

/** One that is too damaged to be copied is removed, since it must not stay plain. */
export function encryptIndex(path: string, key: string): void {
  try {
    encryptFile(path, key);
  } catch (error) {
    if (!isDamagedIndex(error)) throw error;
    removeIndex(path);
  }
}
