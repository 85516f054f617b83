import type { Span } from '#contract/finding';
import { linkResolver, linkUse, type Definition, type LinkUse } from './link-definitions';
import { sameItems } from './same-items';
import { sectionTree } from './section-tree';
import { nextSection, plainSection, type Section } from './sections';
import type { TreeNode } from './tree';

/** Past either, the rest of an answer is plain text: it costs one element for many lines. */
const FORMATTED_CHARS = 128_000;
const FORMATTED_SECTIONS = 4_000;

/** A section ready to draw. It stays the same object for as long as it looks the same. */
export interface Part extends Span {
  nodes: TreeNode[];
}

interface Entry extends LinkUse {
  section: Section;
  source: string;
  /** As the section's, but no earlier than that of any entry before it. */
  decidedAt: number;
  drawn: { part: Part; isOpen: boolean; definitions: Definition[] } | null;
}

/** The entry after these. It takes over the work on `known`, where that is the same stretch. */
function readEntry(text: string, entries: Entry[], asSent: boolean, known?: Entry): Entry {
  const previous = entries.at(-1);
  const start = previous?.section.end ?? 0;
  const isFormatted = !asSent && start < FORMATTED_CHARS && entries.length < FORMATTED_SECTIONS;
  const section = isFormatted ? nextSection(text, previous?.section) : plainSection(text, start);
  const source = text.slice(start, section.end);
  const decidedAt = Math.max(section.decidedAt, previous?.decidedAt ?? 0);
  const isKnown =
    known?.section.start === start &&
    known.source === source &&
    known.section.form === section.form;
  const { defines, mentions } = isKnown
    ? known
    : linkUse(section.form === 'markdown' ? source : '');
  return { section, source, decidedAt, defines, mentions, drawn: isKnown ? known.drawn : null };
}

function partOf(entry: Entry, isOpen: boolean, definitions: Definition[]): Part {
  const { section, source, drawn } = entry;
  if (drawn?.isOpen === isOpen && sameItems(drawn.definitions, definitions)) return drawn.part;
  const nodes = sectionTree(source, section, Object.fromEntries(definitions), isOpen);
  const part = { start: section.start, end: section.end, nodes };
  entry.drawn = { part, isOpen, definitions };
  return part;
}

/** Parses one answer as it grows, shrinks or is replaced. Its memory never changes a result. */
export class AnswerParser {
  /** The longest version seen, which a replay that has gone back will come to again. */
  #text = '';
  #entries: Entry[] = [];

  readonly #asSent: boolean;

  /** With `asSent`, nothing is taken for Markdown. */
  constructor(asSent = false) {
    this.#asSent = asSent;
  }

  parse(text: string, streaming: boolean): Part[] {
    const entries = this.#split(text);
    const resolve = linkResolver(entries);
    const open = streaming ? entries.at(-1) : undefined;
    return entries.map((entry) => partOf(entry, entry === open, resolve(entry)));
  }

  #split(text: string): Entry[] {
    const common = Math.min(text.length, this.#text.length);
    const isSameAnswer = text.slice(0, common) === this.#text.slice(0, common);
    const lastDecided = this.#entries.findLastIndex(({ decidedAt }) => decidedAt <= common);
    const entries = isSameAnswer ? this.#entries.slice(0, lastDecided + 1) : [];
    while ((entries.at(-1)?.section.end ?? 0) < text.length) {
      entries.push(readEntry(text, entries, this.#asSent, this.#entries[entries.length]));
    }
    if (!isSameAnswer || text.length >= this.#text.length) {
      this.#text = text;
      this.#entries = entries;
    }
    return entries;
  }
}
