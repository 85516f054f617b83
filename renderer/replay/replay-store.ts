import type { TurnAddress } from '#contract/preferences';
import { showScreen } from '../shell/navigation';
import { setPreferences } from '../shell/preferences-store';

/** Shows one turn in Replay, or two side by side. With no `turnId`, a session's first is meant. */
export function openReplay(a: TurnAddress, b: TurnAddress | null): void {
  setPreferences({ comparison: { a, b } });
  showScreen('replay');
}
