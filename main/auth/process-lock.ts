import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { refuse } from '#contract/problem';
import { definePhrases } from '#contract/phrase';
import { log } from '../runtime/log';

const says = definePhrases('sign-in-lock', {
  held: 'Another GENIE Console has been renewing this sign-in for over a minute.',
  closeIt: 'Close the app or command that hangs, then try again.',
});

const patienceMs = 60_000;
/** A live holder keeps its lock fresh; that of a killed one is taken over after this long. */
const staleMs = 10_000;

/** Runs `work` while no other process, and no other caller in this one, holds the lock at `path`. */
export async function withProcessLock<Value>(path: string, work: () => Promise<Value>) {
  const release = await acquire(path);
  try {
    return await work();
  } finally {
    // Releasing fails only for a lock that was lost, which has been logged.
    await release?.().catch(() => undefined);
  }
}

/** Null on a full or read-only disk: going on unlocked at worst costs a new sign-in. */
async function acquire(path: string) {
  const { lock } = (await import('proper-lockfile')).default;
  const onCompromised = () => log.warn('a sign-in lock was lost');
  const deadline = performance.now() + patienceMs;
  while (performance.now() < deadline) {
    try {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      return await lock(path, { realpath: false, stale: staleMs, onCompromised });
    } catch (error) {
      const { code = 'unknown' } = error as NodeJS.ErrnoException;
      if (code !== 'ELOCKED') {
        log.warn(`a sign-in lock cannot be made: ${code}`);
        return null;
      }
      await pause(50);
    }
  }
  return refuse('sign-in-locked', says.held, says.closeIt);
}
