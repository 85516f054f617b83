import type { Part } from './answer-parser';
import { drawNodes } from './draw-nodes';
import { highlightsIn, sameHighlights, type Highlight } from './highlights';
import { patchChildren, type Drawn } from './patch-elements';

const GROUP_CHARS = 1_000;
/** A guess at a group's height, used until it has been on screen. */
const CHARS_PER_LINE = 50;
/** Skipped text comes into view a frame late, so the end, where a jump lands, is never skipped. */
const UNSKIPPED_GROUPS = 2;

interface DrawnPart {
  part: Part;
  highlights: Highlight[];
  elements: Drawn[];
}

/** Some neighbouring parts, which the browser can pass over together while they are off screen. */
class Group {
  readonly element = Object.assign(document.createElement('div'), { className: 'markdown-group' });
  #parts: DrawnPart[] = [];
  #elements: Drawn[] = [];
  #guessedLines: number | null = null;

  draw(parts: Part[], allHighlights: Highlight[]): void {
    const before = this.#parts;
    this.#parts = parts.map((part, index) => {
      const highlights = highlightsIn(allHighlights, part);
      const known = before[index];
      if (known?.part === part && sameHighlights(known.highlights, highlights)) return known;
      return { part, highlights, elements: drawNodes(part.nodes, highlights) };
    });
    const elements = this.#parts.flatMap((part) => part.elements);
    patchChildren(this.element, this.#elements, elements);
    this.#elements = elements;
  }

  /** Null keeps the group from being skipped. */
  guessLines(lines: number | null): void {
    if (lines === this.#guessedLines) return;
    this.#guessedLines = lines;
    if (lines === null) delete this.element.dataset.lines;
    else this.element.dataset.lines = String(lines);
  }
}

/** Where a group stands among the parts, and in the answer. */
interface Extent {
  from: number;
  to: number;
  characters: number;
}

function addExtents(extents: Extent[], parts: Part[]): void {
  for (let index = extents.at(-1)?.to ?? 0, part; (part = parts[index]); index++) {
    let extent = extents.at(-1);
    if (!extent || extent.characters >= GROUP_CHARS) {
      extents.push((extent = { from: index, to: index, characters: 0 }));
    }
    extent.to++;
    extent.characters += part.end - part.start;
  }
}

/**
 * Keeps an element's children in step with an answer. It stands in for React here for two reasons:
 * a frame of streaming touches only the last block, and the groups that a replay goes back over are
 * kept off the page, ready for its return.
 */
export class AnswerView {
  readonly #root: Element;
  readonly #groups: Group[] = [];
  #extents: Extent[] = [];
  #parts: Part[] = [];
  #highlights: Highlight[] = [];

  constructor(root: Element) {
    this.#root = root;
  }

  draw(parts: Part[], highlights: Highlight[]): void {
    const shownCount = this.#extents.length;
    const extents = this.#unchangedExtents(parts, highlights);
    const unchangedCount = extents.length;
    addExtents(extents, parts);
    [this.#extents, this.#parts, this.#highlights] = [extents, parts, highlights];

    extents.forEach(({ from, to, characters }, index) => {
      const group = (this.#groups[index] ??= new Group());
      if (index >= unchangedCount) group.draw(parts.slice(from, to), highlights);
      const maySkip = index < extents.length - UNSKIPPED_GROUPS;
      group.guessLines(maySkip ? Math.ceil(characters / CHARS_PER_LINE) : null);
    });
    const added = this.#groups.slice(shownCount, extents.length);
    if (added.length > 0) this.#root.append(...added.map(({ element }) => element));
    for (const { element } of this.#groups.slice(extents.length, shownCount)) element.remove();
  }

  /** The full groups at the start that already show what they should. */
  #unchangedExtents(parts: Part[], highlights: Highlight[]): Extent[] {
    if (!sameHighlights(highlights, this.#highlights)) return [];
    let same = 0;
    while (same < parts.length && parts[same] === this.#parts[same]) same++;
    return this.#extents.filter(({ to, characters }) => to <= same && characters >= GROUP_CHARS);
  }
}
