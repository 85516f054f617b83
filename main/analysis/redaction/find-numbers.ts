import type { Span } from '#contract/finding';
import { cellBorder } from './as-read';
import { isDateOrScore, isFigure, isMoney } from './figures';
import { findIdentityCodes } from './identity-codes';
import { isIntroducedAsPersonal, isPublicReference, looksLikePhone } from './introductions';

/** The shortest phone numbers, such as The Gambia's, have seven. */
const fewestDigits = 7;
/** Far more than any one number has. A longer run is taken in parts. */
const digitRun = /(?:\+ ?)?\(?\d+(?:(?:\.| ?[-/] ?| ?\(|\)[ -]?| {1,2})\d+){0,500}/g;
const context = 80;

/** A trace id, a span id, a digest or a UUID, whose digits are chance. */
const machineId =
  /(?<![a-z\d])(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d{0,63}[a-f])(?:[\da-f]{16}){1,4})(?![a-z\d])/g;

const isLong = (run: string) => run.replace(/\D+/g, '').length >= fewestDigits;

/** The stretches of a run that are left between its dates and scores. */
function stretchesOf(run: string, offset: number): Span[] {
  const stretches: Span[] = [];
  let open: Span | undefined;
  for (const { 0: word, index } of run.matchAll(/\(?[^ (]+/g)) {
    const end = offset + index + word.length;
    // What follows a country code is a phone number, whatever it looks like.
    if (!run.startsWith('+') && isDateOrScore(word.replace(/^\(|\)$/g, ''))) open = undefined;
    else if (open) open.end = end;
    else if (/[\d+]/.test(word)) stretches.push((open = { start: offset + index, end }));
  }
  return stretches;
}

const around = (text: string, { start, end }: Span) =>
  [text.slice(Math.max(0, start - context), start), text.slice(end, end + context)] as const;

function* wholeNumbers(text: string): Generator<Span> {
  for (const { 0: run, index } of text.matchAll(digitRun)) {
    if (!isLong(run)) continue;
    for (const stretch of stretchesOf(run, index)) {
      const { end } = stretch;
      const isOpened = /^\([^)]*$/.test(text.slice(stretch.start, end));
      const start = stretch.start + (isOpened ? 1 : 0);
      const number = text.slice(start, end);
      const [before, after] = around(text, { start, end });
      if (!isLong(number) || isFigure(before, number, after)) continue;
      if (isPublicReference(before.replace(/\b[A-Z]{1,5}[-/]?$/, ''), number)) continue;
      // Passport and identity numbers carry a few capitals.
      const prefix = /(?<![A-Za-z])[A-Z]{1,4}$/.exec(before)?.[0] ?? '';
      const suffix = /^[A-Z]{1,2}(?![A-Za-z])/.exec(after)?.[0] ?? '';
      yield { start: start - prefix.length, end: end + suffix.length };
    }
  }
}

const piece = String.raw`\d{1,12}(?:[ -]\d{1,12}){0,5}`;
const brokenRun = new RegExp(
  String.raw`(?<![\w.,:/-]|\d )\+?${piece}(?:-?[\n${cellBorder}]${piece}(?!(?<=\n\d\d?)[.)] |[.,:/]?\d)){1,4}`,
  'g',
);
/** The longest that a phone number may be. */
const mostDigits = 15;

/** Numbers that a line or a cell breaks. A list or a table of fees looks alike, and stays. */
function* brokenNumbers(text: string): Generator<Span> {
  for (const { 0: run, index } of text.matchAll(brokenRun)) {
    const span = { start: index, end: index + run.length };
    const [before, after] = around(text, span);
    const pieces = run.split(/[\n\t]/);
    const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
    if (!isLong(run) || run.replace(/\D+/g, '').length > mostDigits) continue;
    if (isMoney(before, first, '') || isMoney('', last, after) || pieces.some(isDateOrScore))
      continue;
    const isRowNumber = /^0\d\t(?!\d\d\b)/.test(run);
    const isWrapped = pieces.length === 2 && run.includes('\n') && /\p{L} $/u.test(before);
    if ((looksLikePhone(run) && !isRowNumber) || isWrapped || isIntroducedAsPersonal(before)) {
      yield span;
    }
  }
}

/** Folded text in which a machine's ids, and those in `keptIds`, can pass for no number. */
export function withoutIds(folded: string, keptIds: ReadonlySet<string>): string {
  const blank = (id: string) => '_'.repeat(id.length);
  return folded
    .replace(machineId, blank)
    .replace(/[\w-]{7,200}/g, (word) => (keptIds.has(word) ? blank(word) : word))
    .replace(/(?<=\d)_(?=\d)/g, '-');
}

/** Phone and identity numbers. */
export function* findNumbers(text: string): Generator<Span> {
  if (!/\d/.test(text)) return;
  yield* wholeNumbers(text);
  yield* brokenNumbers(text);
  yield* findIdentityCodes(text);
}
