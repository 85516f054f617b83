import type { TurnAddress } from '#contract/preferences';
import { openReplay } from './replay-store';

/** Sends a turn again, and shows it streaming beside the original. A failure is told in a notice. */
export function rerunBeside(address: TurnAddress): void {
  openReplay(address, null);
}
