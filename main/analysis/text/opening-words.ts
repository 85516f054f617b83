import type { Span } from '#contract/finding';

const longest = 40;

/** The start of the first span, on one line, for a message to quote. */
export function openingWords(text: string, [span]: readonly Span[]): string {
  const whole = text.slice(span?.start, span?.end).slice(0, 4 * longest);
  const characters = Array.from(whole.replace(/[\s\p{Cc}]+/gu, ' ').trim());
  return characters.length > longest
    ? `${characters.slice(0, longest).join('').trimEnd()}…`
    : characters.join('');
}
