import type { PassageContent, Place } from '#contract/documents';
import type { Block } from './blocks';
import { longestLead, Outline } from './outline';
import { tablePassages } from './table-passages';

const longestPassage = 900;

/** Cuts long text after a sentence, or failing that after a word. */
function* pieces(text: string): Iterable<string> {
  let start = 0;
  while (text.length - start > longestPassage) {
    const window = text.slice(start, start + longestPassage);
    const sentence = /^.{200,}(?:\p{Ll}{3}|\d|\))[.!?;] (?=\p{Lu})|^.{200,}。/su.exec(window);
    const length = (sentence ?? /^.{200,}\p{Ll} (?=\p{Ll})|^.{200,} /su.exec(window))?.[0].length;
    yield window.slice(0, length).trim();
    start += length ?? longestPassage;
  }
  yield text.slice(start);
}

const introduces = (text: string) => /[:?]$/.test(text) || /^(?:table|schedule)\b/i.test(text);

/** Gives every block its place and what it stands under. */
export function* passagesOf(blocks: Iterable<Block>): Iterable<PassageContent> {
  const outline = new Outline();
  /** The paragraph that introduces a list, a table or an answer. */
  let lead: string[] = [];

  function placed(kind: PassageContent['kind'], text: string, place: Place, inner: string[]) {
    const outer = outline.headings;
    const heading = outer.at(-1);
    return {
      kind,
      text,
      place: heading ? { ...place, heading } : place,
      context: [...(place.sheet ? [place.sheet] : []), ...outer, ...new Set(inner)],
    };
  }

  for (const block of blocks) {
    if (block.kind === 'table') {
      for (const row of tablePassages(block.rows)) {
        const context = [...lead, ...row.context, ...outline.follow(row.text)];
        for (const [index, piece] of Array.from(pieces(row.text)).entries()) {
          const start = index > 0 ? [row.text.slice(0, longestLead)] : [];
          yield placed(row.kind, piece, row.place, [...context, ...start]);
        }
      }
      lead = [];
    } else if (block.kind === 'heading' && block.text.length <= longestLead) {
      const level = outline.endSections(block);
      yield placed('heading', block.text, block.place, []);
      outline.beginSection(block.text, level);
      lead = [];
    } else {
      const { kind, text, place } = block;
      const inner = [
        ...(kind === 'item' || !introduces(text) ? lead : []),
        ...outline.follow(text),
      ];
      for (const piece of pieces(text)) yield placed('text', piece, place, inner);
      if (kind !== 'item') lead = introduces(text) ? [text.slice(-longestLead)] : [];
    }
  }
}
