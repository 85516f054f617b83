import type { Span } from '#contract/finding';
import type { SavedSupport } from '#contract/saved-support';
import type { Excerpt } from '#contract/support';
import { checkSupport, type SupportInput } from '../analysis/support/check-support';

export type SourcePassage = Omit<Excerpt, 'marks'>;

export interface Matching extends Omit<SupportInput<unknown>, 'passages'> {
  passages: SourcePassage[];
}

/** Characters that are kept on each side of a match. */
const margin = 240;

function excerptOf(passage: SourcePassage, { start, end }: Span): Excerpt {
  const { text } = passage;
  const before = text.slice(Math.max(0, start - margin), start);
  const after = text.slice(end, end + margin);
  const opening = start > margin ? before.replace(/^\S{0,40}/, '…') : before;
  const closing = end + margin < text.length ? after.replace(/\S{0,40}$/, '…') : after;
  return {
    ...passage,
    text: (opening + text.slice(start, end) + closing).toWellFormed(),
    marks: [{ start: opening.length, end: opening.length + end - start }],
  };
}

/** Each figure and name of the answer, with no more of a document than shows it. */
export function matchItems({ passages, ...input }: Matching): SavedSupport['items'] {
  const placed = passages.map((passage) => ({ text: passage.text, place: passage }));
  return checkSupport({ ...input, passages: placed }).items.map(({ text, evidence, ...item }) => ({
    ...item,
    evidence: evidence && excerptOf(evidence.place, evidence.span),
  }));
}
