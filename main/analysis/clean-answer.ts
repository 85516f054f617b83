import type { Span } from '#contract/finding';
import type { Turn } from '#contract/turn';
import { markerLeak } from './findings/marker-leak';
import { blankRuns, confidenceMarker, roleMarker, separatorMarker, userLine } from './markers';
import { takeApart } from './text/read-text';
import { wordsInBytes } from './text/template-tokens';

// The look-behind lets a match start only where a run of spaces does, which keeps this linear.
const ratings = new RegExp(
  String.raw`(?<![ \t])[ \t]*(?:${confidenceMarker}|\[\[CONF:[ \d]*\]?$)`,
  'g',
);
const roles = new RegExp(String.raw`${roleMarker}\s*`, 'gm');

/** Cuts the leaks out. Bytes literals are decoded instead, since the answer's own words are in them. */
function without(text: string, leaks: Span[]): string {
  const decoded = takeApart(text).tokens.bytes.map(({ start, end }) => ({
    start,
    end,
    words: wordsInBytes(text.slice(start, end)),
  }));
  const edits = [...decoded, ...leaks.map((span) => ({ ...span, words: '' }))];
  let [kept, from] = ['', 0];
  for (const { start, end, words } of edits.toSorted((a, b) => a.start - b.start)) {
    kept += text.slice(from, Math.max(from, start)) + words;
    from = Math.max(from, end);
  }
  return kept + text.slice(from);
}

/** The answer less all that leaked into it: what a leak finding marks, and lines put in the citizen's mouth. */
export function cleanAnswer({ answer, findings }: Pick<Turn, 'answer' | 'findings'>): string {
  // Markers are not simply cut: a separator becomes a line break, and the user's line goes whole.
  const leaks = findings.filter(({ code }) => code.endsWith('-leak') && code !== markerLeak.code);
  return without(
    answer,
    leaks.flatMap(({ spans }) => spans),
  )
    .split(separatorMarker)
    .map((part) => part.trim())
    .join('\n')
    .replace(ratings, '')
    .replace(userLine, '')
    .replace(roles, '')
    .replace(blankRuns, '\n\n')
    .trim();
}
