import type { Span } from '#contract/finding';

/** Text that was decoded from other text, and knows where each part of it came from. */
export interface MappedText {
  text: string;
  /** Where a span stands in the first text of the chain, with any escapes whole. */
  origin: (span: Span) => Span;
}

export interface Edit extends Span {
  text: string;
}

export const unmapped = (text: string): MappedText => ({ text, origin: (span) => span });

export const sliced = (source: MappedText, from: number, to?: number): MappedText => ({
  text: source.text.slice(from, to),
  origin: ({ start, end }) => source.origin({ start: from + start, end: from + end }),
});

/** The index of the last of these ascending numbers that is not above `limit`, or -1. */
export function lastUpTo(numbers: readonly number[], limit: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((numbers[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** `edits` must ascend and not overlap. */
export function edited(source: MappedText, edits: Iterable<Edit>): MappedText {
  const parts: string[] = [];
  const shifts: Edit[] = [];
  const shiftedStarts: number[] = [];
  let [read, written] = [0, 0];
  for (const edit of edits) {
    parts.push(source.text.slice(read, edit.start), edit.text);
    written += edit.start - read;
    if (edit.text.length !== 1 || edit.end - edit.start !== 1) {
      shifts.push(edit);
      shiftedStarts.push(written);
    }
    written += edit.text.length;
    read = edit.end;
  }
  if (parts.length === 0) return source;

  function before(offset: number, side: keyof Span): number {
    const index = lastUpTo(shiftedStarts, offset);
    const edit = shifts[index];
    if (!edit) return offset;
    const into = offset - (shiftedStarts[index] ?? 0);
    if (into >= edit.text.length) return edit.end + into - edit.text.length;
    return into === 0 ? edit.start : edit[side];
  }
  return {
    text: parts.join('') + source.text.slice(read),
    origin: ({ start, end }) =>
      source.origin({ start: before(start, 'start'), end: before(end, 'end') }),
  };
}

/** `matchAll` copies its pattern, which costs more than searching a short text that has no match. */
export const allMatches = (text: string, pattern: RegExp): Iterable<RegExpExecArray> =>
  text.search(pattern) === -1 ? [] : text.matchAll(pattern);

/** `replaceAll`, keeping track. */
export function replaced(
  source: MappedText,
  pattern: RegExp,
  replace: (match: string) => string,
): MappedText {
  function* edits() {
    for (const { 0: match, index } of allMatches(source.text, pattern)) {
      const text = replace(match);
      if (text !== match) yield { start: index, end: index + match.length, text };
    }
  }
  return edited(source, edits());
}

/** In ascending order, with those that overlap made one, which is named after the first. */
export function merged<Found extends Span>(spans: readonly Found[]): Found[] {
  const result: Found[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = result.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else result.push({ ...span });
  }
  return result;
}
