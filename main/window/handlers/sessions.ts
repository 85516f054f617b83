import type { Handlers } from '#contract/channels/channel';
import type { sessionCalls } from '#contract/channels/sessions';
import type { HandlerContext } from './context';

export function sessionHandlers(context: HandlerContext): Handlers<typeof sessionCalls> {
  const { library, store } = context.core;
  const changed = () => context.emit('sessions.changed', undefined);
  library.changed.add(changed, context.signal);
  // The command line may have added sessions meanwhile.
  context.window.on('focus', changed);

  return {
    'sessions.list': (query) => library.list(query),
    'sessions.isRebuilding': () => store.sessions.isRebuilding(),
    'sessions.get': (id) => library.session(id),
    'sessions.otherRuns': (turnId) => store.sessions.otherRuns(turnId),
    'sessions.edit': ({ id, details }) => library.edit(id, details),
    'sessions.delete': (id) => library.delete(id),
    'sessions.restore': (id) => library.restore(id),
    'sessions.applyRetention': () => library.eraseDue(),
  };
}
