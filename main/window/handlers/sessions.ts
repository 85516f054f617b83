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
    await store.sessions.eraseDeleted();
    if (await store.sessions.eraseExpired(preferences.current.retentionDays)) changed();
  }
  const tidyInBackground = () =>
    void tidy().catch((error: unknown) => logFailure('tidying', error));
  const closeAbandonedTurns = () =>
    store.sessions
      .closeAbandonedTurns()
      .catch((error: unknown) => logFailure('closing turns', error));

  turns.started.add(changed, signal);
  turns.ended.add(changed, signal);
  // The command line may have added sessions meanwhile.
  context.window.on('focus', changed);
  tidyInBackground();
  setInterval(tidyInBackground, tidyEveryMs);
  signal.addEventListener('abort', () => void store.sessions.eraseDeleted(Date.now()));

  return {
    'sessions.list': async (query) => {
      await closeAbandonedTurns();
      return store.sessions.listSessions(query);
    },
    'sessions.get': async (id) => {
      await closeAbandonedTurns();
      return turns.session(id);
    },
    'sessions.otherRuns': (turnId) => store.sessions.otherRuns(turnId),
    'sessions.edit': async ({ id, details }) => {
      await store.sessions.editSession(id, details);
      changed();
    },
    'sessions.delete': async (id) => {
      await turns.stopAll(id);
      await store.sessions.deleteSession(id);
      changed();
      setTimeout(tidyInBackground, undoDeleteMs + 100);
    },
    'sessions.restore': async (id) => {
      if (!(await store.sessions.restoreSession(id))) {
        refuse('session-erased', 'The session has already been erased.', 'Ask the question again.');
      }
      changed();
    },
    'sessions.applyRetention': tidy,
  };
}
