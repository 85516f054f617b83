import type { Span } from '#contract/finding';
import { readEmails, readLinks } from './addresses';
import { readCodes, readDialCodes } from './codes';
import { readNamedDates, readNumericDates } from './dates';
import type { Figure, Found, Reader } from './figure';
import { fold } from './fold';
import { readPhones } from './phones';
import { readQuantities } from './quantities';
import { readTimes } from './times';

/** Each takes its figures out of the text, so the more particular come first. */
const readers: Reader[] = [
  readEmails,
  readLinks,
  readDialCodes,
  readNumericDates,
  readNamedDates,
  readTimes,
  readCodes,
  readPhones,
  readQuantities,
];

/** "1.", "2)", "(3)", "Step 4", the citation mark "[5]", and the power in "m2". */
const numbering =
  /^[ \t>#*_-]{0,12}\(?\d{1,2}[.)](?=[*_]{0,2}[ \t])|^[ \t]{0,12}\d{1,2}、|(?<=[:;,.] |and |or )\(\d\)|\b(?:step|option|method|tip) \d{1,2}\b|(?<=\b[kc]?m)[23]\b|\[\^?\d{1,2}\](?!\()/gim;

const blank = (length: number) => '\ufffc'.repeat(length);

function without(text: string, spans: readonly Span[]): string {
  let kept = '';
  let from = 0;
  for (const { start, end } of spans) {
    kept += text.slice(from, start) + blank(end - start);
    from = end;
  }
  return kept + text.slice(from);
}

/**
 * The figures of a text, in order, in time linear in its length. A range is two figures that share
 * a unit. `language` settles what "1,500" means and adds that language's months.
 */
export function readFigures(text: string, language?: string): Figure[] {
  const { folded, originalOffset } = fold(text);
  const inOriginal = ({ start, end }: Span) => ({
    start: originalOffset(start),
    end: originalOffset(end),
  });
  const complete = (found: Found): Figure => {
    const { start, end } = inOriginal(found);
    return {
      start,
      end,
      text: text.slice(start, end),
      kind: found.kind,
      values: found.values,
      unit: found.unit ?? null,
      withUnit: inOriginal(found.withUnit ?? found),
      inWords:
        found.kind !== 'link' &&
        found.kind !== 'email' &&
        !/\d/.test(folded.slice(found.start, found.end)),
      ordinal: found.ordinal ?? false,
    };
  };

  let rest = folded;
  let taken: Found[] = [];
  const figures: Figure[] = [];
  for (const read of readers) {
    rest = without(rest, taken);
    if (read === readQuantities) rest = rest.replace(numbering, ({ length }) => blank(length));
    taken = read(rest, language);
    for (const found of taken) figures.push(complete(found));
  }
  return figures.sort((a, b) => a.start - b.start);
}
