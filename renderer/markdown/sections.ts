import type { Span } from '#contract/finding';

/** The most that is lexed at once, which bounds the work of one frame. */
export const SECTION_CHARS = 16_000;
/** How much of a line's start tells whether it opens a list item. */
const MARKER_CHARS = 16;

const LIST_ITEM = /^ {0,3}(?:[-+*]|\d{1,9}[.)])(?:\s|$)/;
const OPENING_FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;
const CLOSING_FENCE = /^ {0,3}(`{3,}|~{3,})\s*$/;

/** The state of a block that is too long for one section. */
interface Overflow {
  fence: string | null;
}

/** A stretch of an answer that can be lexed alone: usually one block and the blank lines after it. */
export interface Section extends Span {
  /** Every text that begins with the same characters up to here has this section. */
  decidedAt: number;
  form: 'markdown' | 'plain' | 'code';
  overflow: Overflow | null;
}

/** Ends a piece of plain text at a line's end or else a word's, and never inside a character. */
function plainEnd(window: string): number {
  const half = window.length / 2;
  const gap = ['\n', ' '].map((space) => window.lastIndexOf(space)).find((at) => at > half);
  if (gap !== undefined) return gap + 1;
  return window.length - (/[\ud800-\udbff]/.test(window.slice(-1)) ? 1 : 0);
}

/** The next piece of an answer that is no longer formatted. */
export function plainSection(text: string, start: number): Section {
  const window = text.slice(start, start + SECTION_CHARS);
  const end = start + (window.length === SECTION_CHARS ? plainEnd(window) : window.length);
  return { start, end, decidedAt: start + SECTION_CHARS, form: 'plain', overflow: null };
}

/**
 * The section after `previous`. It ends before an unindented line that follows a blank one, outside
 * code and lists. That depends on the text alone, never on how it arrived, so a streamed answer
 * ends up exactly like one drawn at once.
 */
export function nextSection(text: string, previous: Section | undefined): Section {
  const start = previous?.end ?? 0;
  const window = text.slice(start, start + SECTION_CHARS);
  const inherited = previous?.overflow;
  let fence = inherited?.fence ?? null;
  const unformatted = () => (fence ? 'code' : 'plain');
  const form = inherited ? unformatted() : 'markdown';
  const endAt = (length: number, read: number): Section => ({
    start,
    end: start + length,
    decidedAt: start + read,
    form,
    overflow: null,
  });
  const limit = plainSection(text, start);
  let overflow: Overflow | undefined;
  let afterBlank = false;
  let inList = false;
  let lastBlock = 0;

  for (const { 0: line, index } of window.matchAll(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)) {
    if (start + index >= limit.end) overflow ??= { fence };
    if (fence) {
      if (CLOSING_FENCE.exec(line)?.[1]?.startsWith(fence)) fence = null;
      continue;
    }
    const isItem = LIST_ITEM.test(line);
    const isFlush = /^\S/.test(line);
    if (afterBlank && isFlush && !(inList && isItem)) return endAt(index, index + MARKER_CHARS);
    if (isFlush || !inList) fence = OPENING_FENCE.exec(line)?.[1] ?? null;
    if (isFlush && (isItem || fence || line.startsWith('#'))) lastBlock = index;
    inList = !fence && (inList || isItem);
    afterBlank = /^[ \t\r\n]*$/.test(line);
  }

  if (window.length < SECTION_CHARS) return endAt(window.length, SECTION_CHARS);
  if (lastBlock > 0) return endAt(lastBlock, SECTION_CHARS);
  return { ...limit, form: inherited ? form : unformatted(), overflow: overflow ?? { fence } };
}
