import type { Place } from '#contract/documents';

export interface TableRow {
  /** A merged cell's text stands in every column and row that it covers. */
  cells: string[];
  place: Place;
  /** The file itself marks it as column headings. */
  marked?: boolean;
  /** Empty rows come before it. */
  afterGap?: boolean;
}

/** What every reader makes of its format, in reading order. */
export type Block =
  | { kind: 'heading'; level: number; text: string; place: Place }
  | { kind: 'paragraph' | 'item'; text: string; place: Place }
  | { kind: 'table'; rows: TableRow[] };

/** The level of a line that only looks like a heading, which is below every real one. */
export const minorHeading = 9;

export const listMarker =
  /^(?:[-*•◦▪■●·–\uf0a7\uf0b7]|\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)])(?:\s|$)/;

/** The mark of a sub-item, such as "(a)" or "ii.", which means little without the item above it. */
export const subItem = /^\(?(?:([ivx]{1,4})|[a-z])[.)] /;

/** The dots that lead the eye from a name to its figure. */
export const leader = / ?(?:(?:[.…] {0,3}){4,}|…{2,} ?)/g;

export const tidy = (text: string) =>
  text
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(leader, (dots, at: number, all: string) =>
      at === 0 || at + dots.length === all.length ? '' : ': ',
    );

export const couldBeHeading = (text: string) =>
  text.length <= 100 &&
  /^[^\p{Ll}]/u.test(text) &&
  /\p{L}{2}/u.test(text) &&
  !/[.,;]$| (?:the|an?|and|or|of|to|is|in|for)$/.test(text);
