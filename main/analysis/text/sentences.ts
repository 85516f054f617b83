import type { Span } from '#contract/finding';
import { otherScriptsStop, stop } from '../sentence-marks';

export interface Sentence extends Span {
  text: string;
}

/** A full stop after a list's number or "etc" ends nothing either. */
const ends = new RegExp(
  String.raw`(?<!(?:^|[\s.(])(?:\d{1,2}|etc))${stop}["”»’)*]{0,3}(?=\s)|${otherScriptsStop}|[\n|]`,
  'gmu',
);

/** The sentences, lines and table cells of a text that hold a letter or a mask, without the space around them. */
export function sentencesOf(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let from = 0;
  const cutAt = (end: number) => {
    const piece = text.slice(from, end);
    const start = end - piece.trimStart().length;
    const trimmed = piece.trim();
    if (/[\p{L}█]/u.test(trimmed))
      sentences.push({ text: trimmed, start, end: start + trimmed.length });
  };
  for (const { 0: mark, index } of text.matchAll(ends)) {
    cutAt(mark === '|' ? index : index + mark.length);
    from = index + mark.length;
  }
  cutAt(text.length);
  return sentences;
}
