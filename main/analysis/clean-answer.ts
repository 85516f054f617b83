import { blankRuns, confidenceMarker, roleMarker, separatorMarker } from './markers';

// The look-behind lets a match start only where a run of spaces does, which keeps this linear.
const ratings = new RegExp(
  String.raw`(?<![ \t])[ \t]*(?:${confidenceMarker}|\[\[CONF:[ \d]*\]?$)`,
  'g',
);
const roles = new RegExp(String.raw`${roleMarker}\s*`, 'gm');

/** The answer as it would be had the server stripped its markers and blank runs. */
export function cleanAnswer(text: string): string {
  return text
    .split(separatorMarker)
    .map((part) => part.trim())
    .join('\n')
    .replace(ratings, '')
    .replace(roles, '')
    .replace(blankRuns, '\n\n')
    .trim();
}
