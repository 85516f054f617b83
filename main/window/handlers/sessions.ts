import type { Handlers } from '#contract/channels/channel';
import type { sessionCalls } from '#contract/channels/sessions';
import { refuse } from '#contract/problem';
import { undoDeleteMs } from '#contract/session';
import { logFailure } from '../../runtime/log';
import type { HandlerContext } from './context';

const tidyEveryMs = 60 * 60 * 1000;

export function sessionHandlers(context: HandlerContext): Handlers<typeof sessionCalls> {
  const { core, emit, preferences, signal } = context;
  const { store, turns } = core;
  const changed = () => emit('sessions.changed', undefined);

  async function tidy() {
    await store.eraseDeleted();
    if (await store.eraseExpired(preferences.current.retentionDays)) changed();
  }
  const tidyInBackground = () =>
    void tidy().catch((error: unknown) => logFailure('tidying', error));
  const closeAbandonedTurns = () =>
    store.closeAbandonedTurns().catch((error: unknown) => logFailure('closing turns', error));

  turns.started.add(changed, signal);
  turns.ended.add(changed, signal);
  // The command line may have added sessions meanwhile.
  context.window.on('focus', changed);
  tidyInBackground();
  setInterval(tidyInBackground, tidyEveryMs);
  signal.addEventListener('abort', () => void store.eraseDeleted(Date.now()));

  return {
    'sessions.list': async (query) => {
      await closeAbandonedTurns();
      return store.listSessions(query);
    },
    'sessions.get': async (id) => {
      await closeAbandonedTurns();
      return turns.session(id);
    },
    'sessions.otherRuns': (turnId) => store.otherRuns(turnId),
    'sessions.edit': async ({ id, details }) => {
      await store.editSession(id, details);
      changed();
    },
    'sessions.delete': async (id) => {
      await turns.stopAll(id);
      await store.deleteSession(id);
      changed();
      setTimeout(tidyInBackground, undoDeleteMs + 100);
    },
    'sessions.restore': async (id) => {
      if (!(await store.restoreSession(id))) {
        refuse('session-erased', 'The session has already been erased.', 'Ask the question again.');
      }
      changed();
    },
    'sessions.applyRetention': tidy,
  };
}
