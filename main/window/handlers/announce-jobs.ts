import { throttle } from 'es-toolkit';
import type { Jobs } from '../../runtime/jobs';

const progressEveryMs = 200;

interface Announcing {
  progressed: () => void;
  /** The window loads the results again, which costs more than progress does. */
  changed: () => void;
  changeEveryMs: number;
  signal: AbortSignal;
}

/**
 * Tells the window of running jobs at a pace that it can follow, and at once when one ends or
 * pauses. Gives a function that tells it at once of any other change.
 */
export function announceJobs<Progress>(
  jobs: Pick<Jobs<Progress>, 'changed' | 'status'>,
  { changeEveryMs, signal, ...tell }: Announcing,
): () => void {
  const progressed = throttle(tell.progressed, progressEveryMs, { signal });
  const changed = throttle(tell.changed, changeEveryMs, { signal });
  function tellNow() {
    changed();
    changed.flush();
  }
  jobs.changed.add((key) => {
    progressed();
    if (jobs.status(key)?.problem === null) changed();
    else tellNow();
  }, signal);
  return tellNow;
}
