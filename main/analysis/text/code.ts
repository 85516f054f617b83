import type { Span } from '#contract/finding';
import { hidden, matchesIn } from './spans';

const fenceLine = /^[ \t>]*(?:(?:[-+*]|\d{1,9}[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})(.*)/;
const listItem = /^\s*(?:[-+*]|\d{1,9}[.)])\s/;
const indented = /^(?: {4}|\t)/;

function codeBlocks(text: string): Span[] {
  const spans: Span[] = [];
  let fence: string | null = null;
  let inParagraph = false;
  let inList = false;
  for (const { 0: line, index } of text.matchAll(/^.*/gm)) {
    const [, marks = '', rest = ''] = fenceLine.exec(line) ?? [];
    const isBlank = line.trim() === '';
    const isIndentedCode: boolean = !inParagraph && !inList && indented.test(line);
    if (fence || marks || isIndentedCode) {
      spans.push({ start: index, end: index + line.length });
      if (!fence) fence = (!isIndentedCode && marks) || null;
      else if (marks.startsWith(fence) && rest.trim() === '') fence = null;
      inParagraph = false;
    } else {
      if (!isBlank) inList = listItem.test(line) || (inList && (inParagraph || /^\s/.test(line)));
      inParagraph = !isBlank;
    }
  }
  return spans;
}

/** A run of backticks is closed by the next of its length, in the same paragraph or list item. */
function codeSpans(text: string): Span[] {
  const marks = [...text.matchAll(/(?<!\\)`+|\n(?=\r?\n| {0,8}(?:[-+*]|\d{1,3}\.) )/g)];
  const partners = new Map<number, number>();
  const latest = new Map<number, number>();
  marks.forEach(({ 0: mark }, position) => {
    if (mark === '\n') {
      latest.clear();
      return;
    }
    const before = latest.get(mark.length);
    if (before !== undefined) partners.set(before, position);
    latest.set(mark.length, position);
  });
  const spans: Span[] = [];
  for (let position = 0; position < marks.length; position++) {
    const partner = partners.get(position);
    const [opening, closing] = [marks[position], marks[partner ?? -1]];
    if (partner === undefined || !opening || !closing) continue;
    spans.push({ start: opening.index, end: closing.index + closing[0].length });
    position = partner;
  }
  return spans;
}

export function withoutCode(text: string): string {
  const outsideBlocks = hidden(text, codeBlocks(text));
  return hidden(outsideBlocks, codeSpans(outsideBlocks));
}

const addresses = [
  /(?:https?:\/\/|www\.|\b[A-Za-z]:\\|\\\\(?=\w{2,40}\\))[!-(*-~]+/g,
  /(?<![\p{sc=Latin}\p{sc=Cyrillic}\w.+-])[\p{sc=Latin}\p{sc=Cyrillic}\w.+-]{1,64}@[\w.-]+/gu,
];

/** Links, e-mail addresses and paths are in no language, and follow no rule of spelling. */
export const withoutAddresses = (text: string) => hidden(text, matchesIn(text, addresses));
