import type { TurnEnd, TurnProgress } from '#contract/channels/turns';
import { screenAfter } from '#contract/screen';
import type { SavedTurn } from '#contract/session';

/** One batch for two. After a gap only the later is kept, so that the gap still shows. */
export function joinBatches(earlier: TurnProgress | undefined, later: TurnProgress): TurnProgress {
  if (!earlier || earlier.firstIndex + earlier.frames.length !== later.firstIndex) return later;
  return { ...later, firstIndex: earlier.firstIndex, frames: earlier.frames.concat(later.frames) };
}

/** Those that the turn lacks, or null where some are missing between the two. */
const newFrames = ({ frames: { length } }: SavedTurn, { firstIndex, frames }: TurnProgress) =>
  firstIndex > length ? null : frames.slice(length - firstIndex);

/** The turn's text and envelope with these frames added; null as for `withProgress`. */
export function screenWith(turn: SavedTurn, progress: TurnProgress) {
  const added = newFrames(turn, progress);
  const before = { frameCount: 0, text: turn.answer, envelope: turn.envelope };
  if (!added) return null;
  const { text, envelope } = screenAfter(added, added.length, before);
  return { text, envelope };
}

/** The turn with these frames added, or null where some are missing between the two. */
export function withProgress(turn: SavedTurn, progress: TurnProgress): SavedTurn | null {
  const screen = screenWith(turn, progress);
  if (!screen) return null;
  if (turn.outcome) return turn;
  const frames = turn.frames.concat(newFrames(turn, progress) ?? []);
  const { text: answer, envelope } = screen;
  return { ...turn, frames, answer, envelope, response: progress.response };
}

/** The finished turn, or null where frames are missing. */
export const withEnd = (
  { frames }: SavedTurn,
  { frameCount, ...end }: TurnEnd,
): SavedTurn | null => (frames.length === frameCount ? { ...end, frames } : null);
