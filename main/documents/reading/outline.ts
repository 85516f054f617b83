import { minorHeading, subItem } from './blocks';

export const longestLead = 200;

/** It names a side of any service, so it stands under the heading before it, whatever its type. */
const aspect =
  /^(?:[\d.]+ )?(?:(?:\d|[ivx]{1,3}|the|fees?|costs?|charges?|payments?|rates?|eligibility|requirements?|required|needed|documents?|procedures?|process(?:ing)?|times?|validity|deadlines?|contacts?|notes?|opening|hours|purpose|introduction|overview|first|second|third|schedule|annex|applications?|appeals?|penalties|how|who|where|what|when|much|long|can|to|apply|pay|bring|and|of)\b[ :?]*)+$/i;

/** It does not say what it is about, since the text before it did. */
const refersBack =
  /^(?:It|They|This|These|Such|The (?:fee|cost|charge|price|deadline) (?:is|shall|will|remains))\b/;

/** In a row, the mark of a sub-item follows its column's heading. */
const markOf = (text: string) =>
  subItem.exec(text) ?? subItem.exec(text.replace(/^[^:·]{1,40}: /, ''));

/** What the text at a point in a document stands under. */
export class Outline {
  private sections: { level: number; text: string }[] = [];
  /** The latest item, and the latest sub-item under it. */
  private items: string[] = [];
  private previous: string[] = [];
  private hasText = false;

  get headings(): string[] {
    return this.sections.map(({ text }) => text);
  }

  /** Ends those that a heading ends, and gives the level at which it stands. */
  endSections({ level: written, text }: { level: number; text: string }): number {
    const isCapitals = /^\P{Ll}{8,}$/u.test(text);
    const level = written + (aspect.test(text) ? 0.5 : isCapitals ? -0.25 : 0);
    // Where headings are only bold, the one that opens the document is its title.
    if (!this.hasText && this.sections.length === 0 && written === minorHeading) return -Infinity;
    // Headings that open a document with no text of their own are its title.
    if (!this.hasText) for (const section of this.sections.slice(0, 3)) section.level = -Infinity;
    this.sections = this.sections.filter((section) => section.level < level);
    return level;
  }

  beginSection(text: string, level: number): void {
    this.sections.push({ level, text });
    this.items = [];
    this.previous = [];
  }

  /** Takes in a paragraph or a row, and gives the earlier ones that it cannot be read without. */
  follow(text: string): string[] {
    const mark = markOf(text);
    const followsH = markOf(this.items[1] ?? '')?.[0].includes('h');
    const depth = !mark ? 0 : mark[1] && !followsH ? 2 : 1;
    const above = this.items.slice(0, depth).filter(Boolean);
    const earlier = refersBack.test(text) ? this.previous : [];
    const own = text.slice(0, longestLead);
    this.items = [...[this.items[0] ?? '', this.items[1] ?? ''].slice(0, depth), own];
    if (earlier.length === 0) this.previous = [own];
    this.hasText = true;
    return [...above, ...earlier];
  }
}
