import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { refuseMissingSession } from '../sessions/session-problems';
import type { StoredSession } from '../sessions/store/records';
import type { SessionStore } from '../sessions/store/session-tables';

const says = definePhrases('finishedSession', {
  running: 'An answer is still arriving.',
  wait: 'Wait for it to end, or stop it.',
});

/** Half a recording would mislead, so a session with a running turn is refused. */
export async function finishedSession(store: SessionStore, id: string): Promise<StoredSession> {
  await store.closeAbandonedTurns();
  const session = (await store.storedSession(id)) ?? refuseMissingSession();
  if (session.turns.some(({ recording }) => !recording.ending))
    refuse('turn-running', says.running, says.wait);
  return session;
}
