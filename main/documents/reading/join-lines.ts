/** First parts that keep their hyphen wherever the line breaks. */
const compoundStart =
  /^(?:non|self|ex|e|one|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)$/;

export type JoinLines = (lines: string[]) => string;

/**
 * Joins wrapped lines, and mends the words that were broken over them. `wholeText` tells a broken
 * word from a compound that the document also writes with a hyphen elsewhere.
 */
export function lineJoiner(wholeText: string): JoinLines {
  let compounds: Set<string> | undefined;

  function mend(line: string, next: string): string {
    if (line.endsWith('\u00ad')) return line.slice(0, -1);
    const word = line.slice(line.lastIndexOf(' ') + 1).slice(-200);
    if (/^(?:https?:|www\.).*\/$|@$/.test(word) && /^[a-z\d]\S*[./-]\w/.test(next)) return line;
    if (!/[\p{L}\d][-‐]$/u.test(word) || /^(?:and|or) /.test(next)) return `${line} `;
    const start = /^\P{L}?(\p{L}*\p{Ll}|\p{Lu}{4,})[-‐]$/u.exec(word)?.[1];
    const isCapitals = start === start?.toUpperCase();
    const rest = (isCapitals ? /^\p{Lu}{2,}/u : /^\p{Ll}+(?![\p{L}@-])/u).exec(next)?.[0];
    if (!start || !rest || compoundStart.test(start.toLowerCase())) return line;
    compounds ??= new Set(wholeText.toLowerCase().match(/(?<!\p{L})\p{L}+-\p{L}+/gu));
    return compounds.has(`${start}-${rest}`.toLowerCase()) ? line : line.slice(0, -1);
  }

  return (lines) =>
    lines
      .map((line, index) => {
        const next = lines[index + 1];
        return next === undefined ? line : mend(line, next);
      })
      .join('');
}
