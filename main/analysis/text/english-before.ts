import type { Span } from '#contract/finding';
import type { Frame } from '#contract/frame';
import { framesOfSpans, screenAfter } from '#contract/screen';

/** The English text that a translation replaced; null where the stream has no such pair. */
export function englishBefore(frames: readonly Frame[]) {
  const replacedBy = frames.findIndex(({ kind }) => kind === 'translation');
  if (replacedBy < 0) return null;
  const before = frames.slice(0, replacedBy);
  const { text } = screenAfter(before);
  return text
    ? { text, replacedBy, framesOf: (spans: readonly Span[]) => framesOfSpans(before, spans) }
    : null;
}
