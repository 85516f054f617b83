import type { Span } from '#contract/finding';
import type { Turn } from '#contract/turn';
import { markerLeak } from './findings/marker-leak';
import { blankRuns, confidenceMarker, roleMarker, separatorMarker, userLine } from './markers';

// The look-behind lets a match start only where a run of spaces does, which keeps this linear.
const ratings = new RegExp(
  String.raw`(?<![ \t])[ \t]*(?:${confidenceMarker}|\[\[CONF:[ \d]*\]?$)`,
  'g',
);
const roles = new RegExp(String.raw`${roleMarker}\s*`, 'gm');

function without(text: string, spans: Span[]): string {
  let [kept, from] = ['', 0];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    kept += text.slice(from, Math.max(from, start));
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
