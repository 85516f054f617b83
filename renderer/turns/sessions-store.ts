import { useEffect } from 'react';
import { create } from 'zustand';
import type { TurnProgress } from '#contract/channels/turns';
import type { SavedTurn, Session, SessionDetails } from '#contract/session';
import { call, subscribe } from '../bridge';
import { attempt } from '../ui/notices-store';
import { withEnd, withProgress } from './turn-updates';

/** The sessions that are on screen, by id; null for one that no longer exists. */
const useSessions = create<Partial<Record<string, Session | null>>>(() => ({}));

const watchers = new Map<string, number>();
const loading = new Map<string, { outdated: boolean }>();

export const loadedSession = (id: string | null) => (id ? useSessions.getState()[id] : null);

/** Takes a session from main, and again if something happened to it on the way. */
async function load(id: string): Promise<void> {
  const inFlight = loading.get(id);
  if (inFlight) return void (inFlight.outdated = true);
  const state = { outdated: false };
  loading.set(id, state);
  const session = await call('sessions.get', id).finally(() => loading.delete(id));
  if (!watchers.has(id)) return;
  useSessions.setState({ [id]: session });
  if (state.outdated) await load(id);
}

function watch(id: string): () => void {
  watchers.set(id, (watchers.get(id) ?? 0) + 1);
  if (!loadedSession(id)) attempt(load(id));
  return () => {
    // Later, so that the next screen can take over the same session without loading it again.
    setTimeout(() => {
      const others = (watchers.get(id) ?? 1) - 1;
      if (others > 0) return void watchers.set(id, others);
      watchers.delete(id);
      useSessions.setState(({ [id]: dropped, ...rest }) => rest, true);
    }, 1000);
  };
}

/** A session that follows its running turns. Undefined while it loads; null if there is none. */
export function useSession(id: string | null): Session | null | undefined {
  useEffect(() => (id ? watch(id) : undefined), [id]);
  return useSessions((sessions) => (id ? sessions[id] : null));
}

function updateTurn(
  sessionId: string,
  turnId: string,
  update: (turn: SavedTurn) => SavedTurn | null,
) {
  const session = loadedSession(sessionId);
  const index = session?.turns.findIndex(({ id }) => id === turnId) ?? -1;
  const turn = session?.turns[index];
  const updated = turn && update(turn);
  if (updated)
    useSessions.setState({
      [sessionId]: { ...session, turns: session.turns.with(index, updated) },
    });
  return Boolean(updated);
}

const reloadIfWatched = (id: string) => watchers.has(id) && attempt(load(id));

/** Batches wait for the display's next frame, so that however many come it draws once. */
const undrawn: TurnProgress[] = [];

function drawProgress(): void {
  for (const progress of undrawn.splice(0)) {
    const { sessionId, turnId } = progress;
    // While it loads, a gap will show in the next batch or at the end.
    if (loading.has(sessionId)) continue;
    if (!updateTurn(sessionId, turnId, (turn) => withProgress(turn, progress)))
      reloadIfWatched(sessionId);
  }
}

export function followTurns(): void {
  subscribe('turns.started', (started) => {
    const session = loadedSession(started.id);
    if (!session || loading.has(started.id)) return void reloadIfWatched(started.id);
    const added = started.turns.filter((turn) => !session.turns.some(({ id }) => id === turn.id));
    useSessions.setState({ [started.id]: { ...session, turns: [...session.turns, ...added] } });
  });
  subscribe('turns.progress', (progress) => {
    if (undrawn.push(progress) === 1) requestAnimationFrame(drawProgress);
  });
  subscribe('turns.ended', (end) => {
    drawProgress();
    const applied = updateTurn(end.sessionId, end.id, (turn) => withEnd(turn, end));
    if (!applied || loading.has(end.sessionId)) reloadIfWatched(end.sessionId);
  });
  // The command line sends no events of its turns.
  addEventListener('focus', () => {
    for (const id of watchers.keys()) {
      if (loadedSession(id)?.turns.some((turn) => !turn.outcome)) attempt(load(id));
    }
  });
}

export async function editSession(id: string, details: Partial<SessionDetails>): Promise<void> {
  await call('sessions.edit', { id, details });
  const session = loadedSession(id);
  if (session) useSessions.setState({ [id]: { ...session, ...details } });
}

export async function setDeleted(id: string, deleted: boolean): Promise<void> {
  await call(deleted ? 'sessions.delete' : 'sessions.restore', id);
  if (watchers.has(id)) await load(id);
}
