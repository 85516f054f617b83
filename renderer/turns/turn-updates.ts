import type { TurnEnd, TurnProgress } from '#contract/channels/turns';
import { screenAfter } from '#contract/screen';
import type { SavedTurn } from '#contract/session';

/** The turn with these frames added, or null where some are missing between the two. */
export function withProgress(turn: SavedTurn, progress: TurnProgress): SavedTurn | null {
  const frameCount = turn.frames.length;
  if (progress.firstIndex > frameCount) return null;
  if (turn.outcome) return turn;
  const frames = turn.frames.concat(progress.frames.slice(frameCount - progress.firstIndex));
  const { text: answer, envelope } = screenAfter(frames, frames.length, {
    frameCount,
    text: turn.answer,
    envelope: turn.envelope,
  });
  return { ...turn, frames, answer, envelope, response: progress.response };
}

/** The finished turn, or null where frames are missing. */
export const withEnd = (
  { frames }: SavedTurn,
  { frameCount, ...end }: TurnEnd,
): SavedTurn | null => (frames.length === frameCount ? { ...end, frames } : null);
