import type { Links } from 'marked';
import remend, { type RemendOptions } from 'remend';
import { lex } from '#contract/markdown';
import { blockNodes } from './block-nodes';
import type { Section } from './sections';
import { SourceCursor } from './source-cursor';
import { branch, type TreeNode } from './tree';

/** Only repairs that add to the end: the others would hide a half-arrived leak, or shift offsets. */
const CLOSING_ONLY: RemendOptions = {
  comparisonOperators: false,
  htmlTags: false,
  images: false,
  katex: false,
  links: false,
  singleTilde: false,
};
const REPAIRED_CHARS = 2_000;
/** A delimiter, or a new list item's dash that would turn the line above into a heading. */
const MAY_NEED_REPAIR = /[*_`~]|[-=]$/;
/** Words between a pair of delimiters, which leave nothing open. */
const CLOSED_WORDS = /(?<=^|\s)(\*{1,2}|`)[\p{L}\d][\p{L}\d -]*(?<! |-)\1(?=[\s.,:;]|$)/gu;

/** Closes what is open at the end. A closing delimiter must stand before any white space. */
function repair(source: string): string {
  const written = source.trimEnd();
  const tail = written.slice(-REPAIRED_CHARS);
  if (!MAY_NEED_REPAIR.test(tail.replace(CLOSED_WORDS, 'w'))) return source;
  const repaired = remend(tail, CLOSING_ONLY);
  const closing = repaired.startsWith(tail) ? repaired.slice(tail.length) : '';
  return closing ? written + closing : source;
}

function plainTree(source: string, { start, end, form }: Section): TreeNode[] {
  const run = { text: source, start, end, isSyntax: false };

  return [branch(form === 'code' ? 'pre' : 'p', [run], { dir: 'auto', class: 'markdown-plain' })];
}

/** What to draw for a section. An open one is still being written. */
export function sectionTree(
  source: string,
  section: Section,
  links: Links,
  isOpen: boolean,
): TreeNode[] {
  const tokens = section.form === 'markdown' && lex(isOpen ? repair(source) : source, links);
  if (!tokens) return plainTree(source, section);
  const cursor = new SourceCursor(source, section.start);
  const blocks = blockNodes(tokens, cursor);
  // Outer blocks only: `auto` ignores children that have a direction, so a list would find no text.
  for (const block of blocks) block.attributes.dir = 'auto';
  return [...blocks, ...cursor.endSource()];
}
