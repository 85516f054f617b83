import type { BatchWait } from '#contract/batch';
import type { Catalogue, Citation, DocumentRecord, IngestionLog } from '#contract/documents';

/** Where documents come from: a deployment, or a folder. */
export interface Shelf {
  /** True where reading it costs no server anything. */
  isLocal?: true;
  list(): Promise<Catalogue>;
  /** The record as it is now. `known` is the index's copy. Null if there is no such document. */
  find(citation: Citation, known: DocumentRecord | null): Promise<DocumentRecord | null>;
  bytes(record: DocumentRecord): Promise<Uint8Array>;
  ingestionLog(record: DocumentRecord): Promise<IngestionLog>;
}

/** A shelf serves one piece of work, which `signal` ends. */
export type OpenShelf = (
  signal: AbortSignal,
  onWait?: (wait: BatchWait | null) => void,
) => Promise<Shelf>;

const folded = (name: string) => name.normalize('NFC').trim().toLowerCase();
const stemOf = (name: string) =>
  folded(name)
    .replace(/\.[a-z]{2,4}$/, '')
    .replace(/[\s_-]+/g, ' ');

/** A name with no extension, such as a concept's, fits a file with any. */
export function recordNamed(records: DocumentRecord[], name: string): DocumentRecord | null {
  const last = name.split(/[/\\]/).at(-1) ?? name;
  const hasExtension = /\.[a-z]{2,4}$/i.test(last);
  return (
    records.find((record) => record.id === name) ??
    records.find((record) => record.name === last) ??
    records.find((record) => folded(record.name) === folded(last)) ??
    records.find((record) => !hasExtension && stemOf(record.name) === stemOf(last)) ??
    null
  );
}
