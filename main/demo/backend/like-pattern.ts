import { escapeRegExp } from 'es-toolkit';

/** ArangoDB's `LIKE "%term%"`, in any case: nothing escapes the wildcards `%` and `_`. */
export function likePattern(term: string): (text: string) => boolean {
  const parts = term.split('%').map((part) => escapeRegExp(part).replaceAll('_', '.'));
  const patterns = parts.map((part) => new RegExp(part, 'isu'));
  return (text) => {
    let rest = text;
    return patterns.every((pattern) => {
      const match = pattern.exec(rest);
      if (match) rest = rest.slice(match.index + match[0].length);
      return match !== null;
    });
  };
}
