import {
  placeWords,
  type Concern,
  type IndexedDocument,
  type PassageHit,
} from '#contract/documents';
import { word } from '#contract/word';

const iso = (epochMs: number | null) => (epochMs === null ? null : new Date(epochMs).toISOString());

export const documentJson = (document: IndexedDocument, concerns: Concern[] = []) => ({
  id: document.id,
  name: document.name,
  status: document.status,
  labels: document.labels,
  kind: document.kind,
  state: document.state,
  uploadedAt: iso(document.uploadedAt),
  ingestedAt: iso(document.ingestedAt),
  restricted: document.restricted,
  passages: document.passages,
  unread: document.unread && word(document.unread.reason),
  attention: concerns.map(({ code, message }) => ({ code, message: word(message) })),
});

export function passageJson({ text, place, context }: PassageHit, document: IndexedDocument) {
  const { id, name, status, labels, restricted } = document;
  const { page = null, sheet = null, row = null, heading = null } = place;
  const words = placeWords(place);
  const where = words && word(words);
  return { id, name, status, labels, restricted, text, where, page, sheet, row, heading, context };
}
