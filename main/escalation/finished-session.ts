import { refuse } from '#contract/problem';
import type { SessionStore } from '../sessions/store/session-tables';
import type { StoredSession } from '../sessions/store/records';

/** Null where there is no such session. Half a recording would mislead, so a running one is refused. */
export async function finishedSession(
  store: SessionStore,
  id: string,
): Promise<StoredSession | null> {
  await store.closeAbandonedTurns();
  const session = await store.storedSession(id);
  if (session?.turns.some(({ recording }) => !recording.ending)) {
    refuse('turn-running', 'An answer is still arriving.', 'Wait for it to end, or stop it.');
  }
  return session;
}
