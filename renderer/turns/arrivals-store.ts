import { omit } from 'es-toolkit';
import { create } from 'zustand';
import type { TurnProgress } from '#contract/channels/turns';
import type { SavedTurn } from '#contract/session';
import { joinBatches, screenWith } from './turn-updates';

/** For each running turn, the frames that its session has not been given yet. */
const waiting = new Map<string, TurnProgress>();

/** The same as of the display's last frame, so that however many batches come, it draws once. */
const useShown = create<Record<string, TurnProgress | undefined>>(() => ({}));
let isShowDue = false;

function show(): void {
  isShowDue = false;
  useShown.setState(Object.fromEntries(waiting));
}

export function addArrival(progress: TurnProgress): void {
  waiting.set(progress.turnId, joinBatches(waiting.get(progress.turnId), progress));
  if (!isShowDue) requestAnimationFrame(show);
  isShowDue = true;
}

/** Hands over what has come for the sessions that can take it. The rest goes on waiting. */
export function takeArrivals(canTake: (sessionId: string) => boolean): TurnProgress[] {
  const taken = [...waiting.values()].filter(({ sessionId }) => canTake(sessionId));
  for (const { turnId } of taken) waiting.delete(turnId);
  return taken;
}

export function forgetArrivals(turnId: string): void {
  waiting.delete(turnId);
  useShown.setState((shown) => omit(shown, [turnId]), true);
}

/** A running turn's text and envelope, with the frames that it does not hold yet. */
export function useArrivedScreen(turn: SavedTurn) {
  const arrived = useShown((shown) => shown[turn.id]);
  return arrived && !turn.outcome ? screenWith(turn, arrived) : null;
}
