import type { Span } from '#contract/finding';
import { linkResolver, linkUse, type LinkUse } from './link-definitions';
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

interface Entry extends Section, LinkUse {
  source: string;
  drawn?: { part: Part; inputs: unknown[] };
}

function readEntry(text: string, entries: Entry[], asSent: boolean): Entry {
  const previous = entries.at(-1);
  const start = previous?.end ?? 0;
  const isFormatted = !asSent && start < FORMATTED_CHARS && entries.length < FORMATTED_SECTIONS;
  const section = isFormatted ? nextSection(text, previous) : plainSection(text, start);
  const source = text.slice(start, section.end);
  // A section may have been decided by reading further than the one after it.
  const decidedAt = Math.max(section.decidedAt, previous?.decidedAt ?? 0);
  return { ...section, ...linkUse(section.form === 'markdown' ? source : ''), decidedAt, source };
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
    return entries.map((entry) => {
      const { start, end, source } = entry;
      const isOpen = streaming && end === text.length;
      const definitions = resolve(entry);
      const inputs = [isOpen, ...definitions];
      if (!entry.drawn || !sameItems(entry.drawn.inputs, inputs)) {
        const nodes = sectionTree(source, entry, Object.fromEntries(definitions), isOpen);
        entry.drawn = { part: { start, end, nodes }, inputs };
      }
      return entry.drawn.part;
    });
  }

  #split(text: string): Entry[] {
    const common = Math.min(text.length, this.#text.length);
    const isSameAnswer = text.slice(0, common) === this.#text.slice(0, common);
    const entries = isSameAnswer ? this.#entries.filter((entry) => entry.decidedAt <= common) : [];
    while ((entries.at(-1)?.end ?? 0) < text.length) {
      const entry = readEntry(text, entries, this.#asSent);
      const known = this.#entries[entries.length];
      const isUnchanged =
        known?.start === entry.start && known.source === entry.source && known.form === entry.form;
      entries.push(isUnchanged ? { ...entry, defines: known.defines, drawn: known.drawn } : entry);
    }
    if (!isSameAnswer || text.length >= this.#text.length) {
      this.#text = text;
      this.#entries = entries;
    }
    return entries;
  }
}
