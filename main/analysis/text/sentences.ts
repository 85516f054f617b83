import type { Span } from '#contract/finding';

export interface Sentence extends Span {
  text: string;
}

/** A full stop after an initial, a short title or a list's number ends nothing. */
const ends =
  /(?<!(?:^|[\s.(])(?:\p{L}|\d{1,2}|Mrs?|Ms|Dr|St|No|Art|etc))[.!?]["”»’)*]{0,3}(?=\s)|[。！？؟।]|[\n|]/gmu;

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
