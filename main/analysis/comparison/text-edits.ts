import type { Wording } from '#contract/comparison';
import type { Span } from '#contract/finding';
import { diffArrays } from 'diff';
import { sentenceEnd } from '../sentence-marks';

/** A stretch of A and what stands in its place in B. */
interface Edit {
  removed?: Span;
  added?: Span;
}

interface Piece {
  text: string;
  start: number;
}

/**
 * A diff costs its length times its edits, so each grain has a bound on both. Counting, rather
 * than a timeout, makes the result the same on every machine.
 */
const grains = [
  { grain: 'word', split: wordsOf, maxCharacters: 60_000, maxEditLength: 2000 },
  { grain: 'sentence', split: sentencesOf, maxCharacters: 2_000_000, maxEditLength: 1000 },
] as const;
const maxPieces = 40_000;

const boundary = /[ \n。，、]/;

function wordsOf(text: string): Piece[] {
  const segmenter = new Intl.Segmenter('en', { granularity: 'word' });
  // The segmenter's time grows faster than its input, so it gets a short run at a time.
  return Array.from(text.matchAll(/[^ \n。]{1,1000}|。/gu)).flatMap((run) =>
    Array.from(segmenter.segment(run[0]), ({ segment, index }) => ({
      text: segment,
      start: run.index + index,
    })).filter((piece) => /\S/.test(piece.text)),
  );
}

const sentencePattern = new RegExp(
  String.raw`\S.{0,1000}?(?:${sentenceEnd.source}|$)|\S.{0,1000}`,
  'gmu',
);

function sentencesOf(text: string): Piece[] {
  const sentences = text.matchAll(sentencePattern);
  return Array.from(sentences, (match) => ({ text: match[0], start: match.index }));
}

/** How many characters the texts share at their start and at their end, in whole words. */
function sharedEnds(a: string, b: string): { head: number; tail: number } {
  const shortest = Math.min(a.length, b.length);
  let head = 0;
  while (head < shortest && a[head] === b[head]) head++;
  while (head > 0 && !boundary.test(a.charAt(head - 1))) head--;
  let tail = 0;
  while (tail < shortest - head && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  while (tail > 0 && !boundary.test(a.charAt(a.length - tail))) tail--;
  return { head, tail };
}

function spanOver(pieces: Piece[], offset: number): Span | undefined {
  const [first, last] = [pieces[0], pieces.at(-1)];
  return (
    first && last && { start: offset + first.start, end: offset + last.start + last.text.length }
  );
}

function editsBetween(a: Piece[], b: Piece[], offset: number, maxEditLength: number) {
  if (a.length + b.length > maxPieces) return undefined;
  const changes = diffArrays(a, b, { comparator: (x, y) => x.text === y.text, maxEditLength });
  if (!changes) return undefined;
  const edits: Edit[] = [];
  let open: Edit | null = null;
  for (const { added, removed, value } of changes) {
    if (added || removed) {
      if (!open) edits.push((open = {}));
      open[added ? 'added' : 'removed'] = spanOver(value, offset);
    } else {
      open = null;
    }
  }
  return edits;
}

/** What turns A into B, at the finest grain that takes bounded time. Spacing is ignored. */
export function textEdits(a: string, b: string): { edits: Edit[]; grain: Wording['grain'] } {
  if (a === b) return { edits: [], grain: 'word' };
  const { head, tail } = sharedEnds(a, b);
  const [restA, restB] = [a.slice(head, a.length - tail), b.slice(head, b.length - tail)];
  for (const { grain, split, maxCharacters, maxEditLength } of grains) {
    if (restA.length + restB.length > maxCharacters) continue;
    const edits = editsBetween(split(restA), split(restB), head, maxEditLength);
    if (edits) return { edits, grain };
  }
  const whole = (rest: string) => (rest ? { start: head, end: head + rest.length } : undefined);
  return { edits: [{ removed: whole(restA), added: whole(restB) }], grain: 'block' };
}
