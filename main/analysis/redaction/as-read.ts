import type { Span } from '#contract/finding';
import { allMatches, edited, lastUpTo, type Edit, type MappedText } from './mapped-text';

/** What stands for the border between two cells of a table. */
export const cellBorder = '\t';

const markup = new RegExp(
  [
    // A code to dial keeps its stars.
    String.raw`(?<dialled>\*[\d*]{2,40}#)`,
    String.raw`(?<inAddress>(?<=@)\s{1,3}(?=[\w-]{1,63}\.\w)|(?<=\w)\s{1,3}(?=@[\w-]{1,63}\.\w))`,
    String.raw`(?<line>[ \\]{0,4}(?:\r?\n|<br ?/?>)[ \t>]{0,12})`,
    String.raw`(?<cell> {0,40}\| {0,40})`,
    '[*`~[]+',
    String.raw`\](?:\([^()\s]{0,500}\))?`,
    String.raw`</?[a-z]{1,10}(?: [^<>]{0,200})?>`,
    String.raw`(?<![\p{L}\d_])_+|(?<!_)_{1,3}(?![\p{L}\d_])|__`,
  ].join('|'),
  'giu',
);

export interface ReadText extends MappedText {
  /** Where the characters that a reader sees of a span came from, without the markup between. */
  visibleOrigins: (span: Span) => Span[];
}

/** The text as a page shows it: without emphasis, code marks, links' addresses or tags. */
export function asRead(source: MappedText): ReadText {
  const edits: Edit[] = [];
  /** Where each edit stands in the new text. */
  const [starts, ends]: [number[], number[]] = [[], []];
  let dropped = 0;
  for (const { 0: match, index, groups = {} } of allMatches(source.text, markup)) {
    const text = groups.line ? '\n' : groups.cell ? cellBorder : '';
    if (groups.dialled || text === match) continue;
    edits.push({ start: index, end: index + match.length, text });
    starts.push(index - dropped);
    ends.push(index - dropped + text.length);
    dropped += match.length - text.length;
  }
  const view = edited(source, edits);

  function visibleOrigins({ start, end }: Span): Span[] {
    const origins: Span[] = [];
    for (let from = start, next = lastUpTo(starts, start) + 1; from < end; next++) {
      const to = Math.min(end, starts[next] ?? end);
      const at = (edits[next - 1]?.end ?? 0) + from - (ends[next - 1] ?? 0);
      if (to > from) origins.push(source.origin({ start: at, end: at + to - from }));
      from = ends[next] ?? end;
    }
    return origins;
  }
  return { ...view, visibleOrigins };
}
