import type { Passage } from './documents';
import type { Envelope } from './envelope';
import type { Span } from './finding';
import type { Words } from './phrase';

export const figureKinds = [
  'amount',
  'percentage',
  'duration',
  'date',
  'time',
  'phone',
  'code',
  'link',
  'email',
] as const;
export type FigureKind = (typeof figureKinds)[number];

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
  /** A figure's span with its unit, as in "ten working days". */
  withUnit?: Span;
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

/** The words round a figure or name, as they were when the answer was checked. */
export interface Excerpt extends Pick<Passage, 'documentId' | 'documentName' | 'text' | 'place'> {
  marks: Span[];
  /** Its index among the envelope's sources. */
  source: number;
  /** The server sent it with the answer, so the model saw it. */
  sent: boolean;
}

export interface CheckedSource {
  name: string;
  /** Whether its passages may be exported. Unknown where its record could not be had. */
  access: 'open' | 'restricted' | 'unknown';
  /** Only the passages that the server sent were searched, and not the whole document. */
  sentOnly: boolean;
  unread: Words | null;
  /** It is unread only because the deployment did not answer. */
  outage?: true;
}

export interface CheckedItem extends Omit<SupportItem<unknown>, 'evidence' | 'withUnit'> {
  /** As a person would name it: a figure with its unit. */
  shown: Span & { text: string };
  evidence: Excerpt | null;
}

/** A turn's answer, held against its sources. */
export interface TurnSupport {
  checkedAt: number;
  /** Spans are into the turn's answer, unless `english`, which its translation replaced. */
  checked: 'answer' | 'english' | 'translation';
  items: CheckedItem[];
  /** In the order of the envelope's. */
  sources: CheckedSource[];
}

export const canBeChecked = (turn: {
  outcome: unknown;
  answer: string;
  envelope: Envelope | null;
}) => turn.outcome !== null && turn.answer !== '' && Boolean(turn.envelope?.sources.length);
