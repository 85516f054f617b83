import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { problemOf, refuse } from '#contract/problem';
import { log } from '../runtime/log';

/** Runs `work` while no other process, and no other caller in this one, holds the lock at `path`. */
export async function withProcessLock<Value>(path: string, work: () => Promise<Value>) {
  const { lock } = (await import('proper-lockfile')).default;
  let release: () => Promise<void>;
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    release = await lock(path, {
      realpath: false,
      // A live holder keeps its lock fresh; that of a killed one is taken over after this long.
      stale: 10_000,
      retries: { retries: 600, factor: 1, minTimeout: 100 },
      onCompromised: (error) => log.warn(`A sign-in lock was lost: ${error.message}`),
    });
  } catch (error) {
    refuse(
      'sign-in-locked',
      `The sign-in could not be locked for a change (${problemOf(error).message}).`,
      'Check that the data folder can be written to and that no other GENIE Console hangs, then try again.',
    );
  }
  try {
    return await work();
  } finally {
    // Releasing fails only for a lost lock, which is logged above.
    await release().catch(() => undefined);
  }
}
