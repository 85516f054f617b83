import { mask } from '#contract/escalation';
import type { Span } from '#contract/finding';

export const matchesIn = (text: string, patterns: readonly RegExp[]): Span[] =>
  patterns.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
      start: index,
      end: index + found.length,
    })),
  );

/** Ascending and apart: spans that overlap or touch become one. */
export function joined(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (start < end) result.push({ start, end });
  }
  return result;
}

/**
 * The text with these spans out of sight, at the same length and with the same lines. It uses
 * redaction's mask, so that every reader passes over what was hidden and what was redacted alike.
 */
export function hidden(text: string, spans: readonly Span[]): string {
  let result = '';
  let position = 0;
  for (const { start, end } of joined(spans)) {
    const covered = text.slice(start, end).replace(/[^\r\n]+/g, (line) => mask.repeat(line.length));
    result += text.slice(position, start) + covered;
    position = end;
  }
  return result + text.slice(position);
}

/** One pattern that matches any of these. */
export const anyOf = (flags: string, ...sources: string[]) => new RegExp(sources.join('|'), flags);
