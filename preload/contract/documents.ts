import { z } from 'zod';
import type { Category } from './deployment';
import { definePhrases, type Words } from './phrase';
import type { BatchWait } from './batch';
import type { Problem } from './problem';

const says = definePhrases('place', {
  page: 'Page {page}',
  pageAndHeading: 'Page {page}, under “{heading}”',
  sheetAndRow: 'Sheet {sheet}, row {row}',
  row: 'Row {row}',
  heading: 'Under “{heading}”',
});

/** `ingested` and `incomplete` are the states in which the deployment can retrieve a document. */
export type IngestionState =
  'ingested' | 'incomplete' | 'pending' | 'ingesting' | 'failed' | 'retracted' | 'unknown';

export const isRetrievable = (state: IngestionState) =>
  state === 'ingested' || state === 'incomplete';

/** What a deployment or a folder says of one document. Times are in epoch milliseconds. */
export interface DocumentRecord {
  /** A source's id. In a folder, the path within it. */
  id: string;
  name: string;
  kind: 'file' | 'concept';
  /** In the server's own words. Null in a folder, which says nothing of ingestion. */
  status: string | null;
  state: IngestionState;
  labels: string[];
  uploadedAt: number | null;
  ingestedAt: number | null;
  retractedAt: number | null;
  /** Only some accounts may read it, so no export may hold its passages. */
  restricted: boolean;
  bytes: number | null;
  mimeType: string | null;
  sourceUrl: string | null;
  /** Where a concept is kept, and why its indexing failed, if it did. */
  concept?: { repoId: string; conceptId: string; error?: string };
  /** Changes when the content does. Null where the server gives no way to tell. */
  version: string | null;
}

export interface Unread {
  code:
    | 'no-text'
    | 'damaged'
    | 'password'
    | 'too-large'
    | 'unsupported'
    | 'restricted'
    | 'missing'
    | 'not-fetched';
  reason: Words;
}

export interface IndexedDocument extends DocumentRecord {
  /** `waiting`: listed, but its present content has not been fetched yet. */
  reading: 'read' | 'unread' | 'waiting';
  unread: Unread | null;
  passages: number;
  /** Pages of a PDF that have no text, though others do: blank pages, or scans. */
  pagesWithoutText: number[];
}

/** All that a deployment or a folder holds, as it says itself. */
export interface Catalogue {
  records: DocumentRecord[];
  /** Parts of the knowledge base that could not be listed, each as a sentence. */
  gaps: Words[];
  /** False in `okf_only` mode, where the deployment searches concepts alone. */
  searchesFiles: boolean;
  /** What a question can be filtered by. Empty where there are none, or they could not be read. */
  categories: Category[];
}

export interface Listing extends Omit<Catalogue, 'records'> {
  documents: IndexedDocument[];
  /** Null if the knowledge base has never been listed whole. */
  listedAt: number | null;
}

export interface Place {
  page?: number;
  sheet?: string;
  row?: number;
  heading?: string;
}

export interface PassageContent {
  kind: 'heading' | 'text' | 'row';
  /** A row holds its column headings: "Service: Card renewal · Fee (KES): 300". */
  text: string;
  place: Place;
  /** What it stands under, outermost first: the sheet, headings, a table's title, a list's lead. */
  context: string[];
}

export interface Passage extends PassageContent {
  documentId: string;
  documentName: string;
  /** As its document is: no export may hold it. */
  restricted: boolean;
  /** Its order within the document, from 0. */
  position: number;
}

export interface PassageHit extends Passage {
  /** Higher is better. It compares only within one search. */
  score: number;
  /** Where `text` holds what was searched for. */
  marks: { start: number; end: number }[];
}

export function placeWords({ page, sheet, row, heading }: Place): Words | null {
  if (row !== undefined) return sheet ? says.sheetAndRow({ sheet, row }) : says.row({ row });
  if (page !== undefined) {
    return heading ? says.pageAndHeading({ page, heading }) : says.page({ page });
  }
  return heading ? says.heading({ heading }) : null;
}

/** How an answer names a document. An envelope's `Source` is one. */
export const citationSchema = z.object({
  id: z.string().optional(),
  name: z.string().optional(),
  concept: z.literal(true).optional(),
  repoId: z.string().optional(),
});
export type Citation = z.infer<typeof citationSchema>;

/** `document` is null where the knowledge base has none by that id or name. */
export type CitedDocument = { citation: Citation; name: string } & (
  { document: IndexedDocument; unread: null } | { document: IndexedDocument | null; unread: Unread }
);

export interface IngestionLog {
  lines: { at: number | null; level: string; stage: string; message: string }[];
  /** The labels that retrieval really filters on, for each chunk whose line gives them. */
  chunkLabels: { chunk: number; labels: string[] }[];
}

export interface IndexProgress {
  /** Null while the documents are being listed. */
  toRead: number | null;
  done: number;
  /** Set while the deployment's limit on calls holds the work back. */
  wait: BatchWait | null;
}

export interface IndexStatus {
  progress: IndexProgress;
  /** Why it has paused. Null while it runs. */
  problem: Problem | null;
}

/** Why a document needs a person's attention. */
export interface Concern {
  code: 'failed' | 'stuck' | 'never-ingested' | 'incomplete' | 'labels' | 'scan' | 'edition';
  message: Words;
}

export interface ListedDocument extends IndexedDocument {
  concerns: Concern[];
}

export interface Overview extends Omit<Listing, 'documents' | 'categories'> {
  /** Those that need attention come first. */
  documents: ListedDocument[];
  /** The folder that stands in for the deployment's own documents. */
  folder: string | null;
}

export type OpenedDocument = CitedDocument & {
  /** The passage that best fits the text which it was opened near. */
  position: number | null;
};

/** How many passages the window shows at once, of a document and of a search. */
export const passagesShown = 200;
