import { couldBeHeading, listMarker, minorHeading, tidy, type Block } from './blocks';
import { lineJoiner, type JoinLines } from './join-lines';

const cellsOf = (line: string) => line.replace(/^\||\|$/g, '').split(/ *[\t|] *| {3,}/);
const isRule = (line: string) => /^[-=_+|:* ]{3,}$/.test(line);

function* paragraphBlocks(lines: string[], join: JoinLines): Iterable<Block> {
  const rows = lines.map((line) => ({ cells: cellsOf(line).map(tidy), place: {} }));
  if (rows.length > 1 && rows.filter(({ cells }) => cells.length > 1).length >= rows.length * 0.7) {
    yield { kind: 'table', rows };
    return;
  }
  // A price list has a fact on each line, and one line's fee must not pass for another's.
  const facts = lines.filter((line) => /^[^\p{Ll}].*\d/u.test(line));
  const isList = facts.length > 1 && facts.length >= lines.length - 1;
  const groups: string[][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    const begins = listMarker.test(line) || (isList && /^\p{Lu}/u.test(line));
    if (group && !begins) group.push(line);
    else groups.push([line]);
  }
  for (const [index, group] of groups.entries()) {
    yield { kind: index > 0 ? 'item' : 'paragraph', text: tidy(join(group)), place: {} };
  }
}

export function* readText(text: string): Iterable<Block> {
  const join = lineJoiner(text);
  let level = 1;
  for (const paragraph of text.replace(/\r\n?/g, '\n').split(/\n\s*\n/)) {
    const lines = paragraph
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => line !== '' && !isRule(line));
    const [first = '', second = ''] = lines;
    const isTitle =
      first.length <= 60 &&
      couldBeHeading(first) &&
      !/[:\t|]| {3}|(?<!\d)(?!(?:19|20)\d\d\b)\d{2}/.test(first) &&
      !listMarker.test(first) &&
      !/^\p{Ll}|^\d+\b[^.)]/u.test(second) &&
      !/ \p{Ll}{1,3}$/u.test(first);
    if (isTitle) yield { kind: 'heading', level, text: tidy(first), place: {} };
    yield* paragraphBlocks(lines.slice(isTitle ? 1 : 0), join);
    if (first) level = minorHeading;
  }
}
