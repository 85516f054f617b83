import { skipToken, useQuery } from '@tanstack/react-query';
import { throttle } from 'es-toolkit';
import { useEffect } from 'react';
import { problemOf } from '#contract/problem';
import type { SavedTurn, Session, SessionDetails } from '#contract/session';
import { call, subscribe } from '../bridge';
import { queryClient } from '../loading/query-client';
import { notifyProblem } from '../ui/notices-store';
import { addArrival, forgetArrivals, takeArrivals } from './arrivals-store';
import { withEnd, withProgress } from './turn-updates';

/** So that the next screen can take over the same session without loading it again. */
const keptUnseenMs = 1000;

/**
 * An answer's text is drawn as it arrives. All else that follows a running turn, such as its count
 * of frames and its picture, costs far more to draw, and catches up this often.
 */
const catchUpEveryMs = 250;

const keyOf = (id: string | null) => ['session', id];

/** Undefined unless it is on screen; null for one that does not exist. */
export const loadedSession = (id: string | null) =>
  id ? queryClient.getQueryData<Session | null>(keyOf(id)) : null;

const show = (session: Session) => queryClient.setQueryData(keyOf(session.id), session);

const isLoading = (id: string) => queryClient.getQueryState(keyOf(id))?.fetchStatus === 'fetching';

/** A load that is under way may predate the change, so another follows it. */
async function reload(id: string): Promise<void> {
  const refetch = () =>
    queryClient.refetchQueries({ queryKey: keyOf(id) }, { cancelRefetch: false });
  if (isLoading(id)) await refetch();
  await refetch();
}

/** A session that follows its running turns. Undefined while it loads; null if there is none. */
export function useSession(id: string | null): Session | null | undefined {
  const { data, error } = useQuery({
    queryKey: keyOf(id),
    queryFn: id ? () => call('sessions.get', id) : skipToken,
    // Main's events keep it fresh. One that was missing may have begun since.
    staleTime: ({ state }) => (state.data ? Infinity : 0),
    gcTime: keptUnseenMs,
    // Comparing every frame on every update would cost more than it saves.
    structuralSharing: false,
  });
  useEffect(() => {
    if (error) notifyProblem(problemOf(error));
  }, [error]);
  return id ? data : null;
}

/** False if the turn is not loaded, or `update` finds a gap in its frames. */
function updateTurn(
  sessionId: string,
  turnId: string,
  update: (turn: SavedTurn) => SavedTurn | null,
): boolean {
  const session = loadedSession(sessionId);
  const index = session?.turns.findIndex(({ id }) => id === turnId) ?? -1;
  const turn = session?.turns[index];
  const updated = turn && update(turn);
  if (updated) show({ ...session, turns: session.turns.with(index, updated) });
  return Boolean(updated);
}

export function amendTurn(sessionId: string, turnId: string, changes: Partial<SavedTurn>): void {
  updateTurn(sessionId, turnId, (turn) => ({ ...turn, ...changes }));
  if (isLoading(sessionId)) void reload(sessionId);
}

function applyArrivals(): void {
  for (const progress of takeArrivals((sessionId) => !isLoading(sessionId))) {
    const { sessionId, turnId } = progress;
    if (!updateTurn(sessionId, turnId, (turn) => withProgress(turn, progress)))
      void reload(sessionId);
  }
}

export function followTurns(): void {
  const applySoon = throttle(applyArrivals, catchUpEveryMs);
  subscribe('turns.started', (started) => {
    const session = loadedSession(started.id);
    if (!session || isLoading(started.id)) return void reload(started.id);
    const added = started.turns.filter((turn) => !session.turns.some(({ id }) => id === turn.id));
    show({ ...session, turns: [...session.turns, ...added] });
  });
  subscribe('turns.progress', (progress) => {
    addArrival(progress);
    applySoon();
  });
  subscribe('turns.ended', (end) => {
    applyArrivals();
    const applied = updateTurn(end.sessionId, end.id, (turn) => withEnd(turn, end));
    if (!applied || isLoading(end.sessionId)) void reload(end.sessionId);
    forgetArrivals(end.id);
  });
  // The command line sends no events of its turns.
  addEventListener('focus', () => {
    for (const [, session] of queryClient.getQueriesData<Session | null>({
      queryKey: ['session'],
    })) {
      if (session?.turns.some((turn) => !turn.outcome)) void reload(session.id);
    }
  });
}

export async function editSession(id: string, details: Partial<SessionDetails>): Promise<void> {
  await call('sessions.edit', { id, details });
  const session = loadedSession(id);
  if (session) show({ ...session, ...details });
}

export async function setDeleted(id: string, deleted: boolean): Promise<void> {
  await call(deleted ? 'sessions.delete' : 'sessions.restore', id);
  await reload(id);
}
