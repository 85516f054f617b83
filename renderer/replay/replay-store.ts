import { create } from 'zustand';
import type { TurnAddress } from '#contract/preferences';
import type { SavedTurn } from '#contract/session';
import { showScreen } from '../navigation/navigation';
import { setPreferences, usePreferences } from '../preferences/preferences-store';

export type SideName = 'A' | 'B';

/** A side that is being filled from the library. */
export interface Choice {
  side: SideName;
  /** What stays on the other side. */
  beside: TurnAddress | null;
}

export const useReplay = create(() => ({
  showDifferences: true,
  choice: null as Choice | null,
}));

export const addressOf = ({ sessionId, id }: SavedTurn): TurnAddress => ({ sessionId, turnId: id });

/**
 * Shows one turn in Replay, or two side by side. With no `turnId`, A is its session's first turn,
 * and B the turn that goes with A.
 */
export function openReplay(a: TurnAddress, b: TurnAddress | null): void {
  setPreferences({ comparison: { a, b } });
  showScreen('replay');
}

export function showOnSide(side: SideName, address: TurnAddress): void {
  const shown = usePreferences.getState().comparison;
  if (side === 'B' && shown) openReplay(shown.a, address);
  else openReplay(address, shown?.b ?? null);
}

export const choose = (choice: Choice | null) => useReplay.setState({ choice });

export const toggleDifferences = () =>
  useReplay.setState(({ showDifferences }) => ({ showDifferences: !showDifferences }));
