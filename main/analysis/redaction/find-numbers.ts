import type { Span } from '#contract/finding';
import { isDateOrScore, isFigure } from './figures';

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

/** Phone and identity numbers in folded text. Those inside one of `keptIds` stay. */
export function* findNumbers(folded: string, keptIds: ReadonlySet<string>): Generator<Span> {
  const blank = (id: string) => '_'.repeat(id.length);
  const text = folded
    .replace(machineId, blank)
    .replace(/[\w-]{7,200}/g, (word) => (keptIds.has(word) ? blank(word) : word));

  for (const { 0: run, index } of text.matchAll(digitRun)) {
    if (!isLong(run)) continue;
    for (const { start, end } of stretchesOf(run, index)) {
      const opened = text[start] === '(' && !text.slice(start, end).includes(')') ? 1 : 0;
      const number = text.slice(start + opened, end);
      const before = text.slice(Math.max(0, start - context), start + opened);
      const after = text.slice(end, end + context);
      if (!isLong(number) || isFigure(before, number, after)) continue;
      // Passport and identity numbers carry a few capitals.
      const prefix = /(?<![A-Za-z])[A-Z]{1,4}$/.exec(before)?.[0] ?? '';
      const suffix = /^[A-Z]{1,2}(?![A-Za-z])/.exec(after)?.[0] ?? '';
      yield { start: start + opened - prefix.length, end: end + suffix.length };
    }
  }
}
