import type { Span } from './finding';

export type FigureKind =
  'amount' | 'percentage' | 'duration' | 'date' | 'time' | 'phone' | 'code' | 'link' | 'email';

/** A piece of a cited document. `place` is the caller's own, and is handed back untouched. */
export interface SupportPassage<Place> {
  text: string;
  place: Place;
}

/**
 * - `supported`: it stands in a cited document.
 * - `unsupported`: every cited document was read, and none has it.
 * - `citizen`: only the citizen wrote it.
 * - `unknown`: it was not found, but it may be in an unread document, or the match is doubtful.
 */
export type SupportStatus = 'supported' | 'unsupported' | 'citizen' | 'unknown';

/** A figure or a name, with its span in the text that was checked. */
export interface SupportItem<Place> extends Span {
  text: string;
  kind: FigureKind | 'name';
  status: SupportStatus;
  /** For a supported item: its best passage, by index into `passages`, and its span there. */
  evidence: { passage: number; place: Place; span: Span } | null;
}

export interface Support<Place> {
  items: SupportItem<Place>[];
  /** The names of cited documents that could not be read. */
  unread: string[];
}

/** The `support` key of a turn's JSON. */
export interface SupportJson {
  checked: number;
  unsupported: { text: string; kind: FigureKind | 'name' }[];
  unread: string[];
}
