import type { Citation, Concern, OpenedDocument, Overview } from '#contract/documents';
import { concernsOf } from './concerns';
import type { KnowledgeBase } from './knowledge-base';

const gravestFirst: Concern['code'][] = [
  'failed',
  'stuck',
  'never-ingested',
  'scan',
  'incomplete',
  'labels',
  'edition',
];

function gravity([first]: Concern[]): number {
  return first ? gravestFirst.indexOf(first.code) : gravestFirst.length;
}

export async function overviewOf(base: KnowledgeBase): Promise<Overview> {
  const { documents, categories, ...rest } = await base.listing();
  const concerns = concernsOf(documents, categories);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const listed = documents
    .map((document) => ({ ...document, concerns: concerns.get(document.id) ?? [] }))
    .sort((a, b) => gravity(a.concerns) - gravity(b.concerns) || compare(a.name, b.name));
  return { ...rest, documents: listed, folder: base.folder };
}

/** The index's copy opens at once, and offline too. Any other document is fetched first. */
export async function openDocument(
  base: KnowledgeBase,
  citation: Citation,
  { near = '', fresh = false } = {},
): Promise<OpenedDocument> {
  const known = await base.document(citation.id ?? '');
  const cited =
    known?.reading === 'read' && !known.restricted && !fresh
      ? { citation, name: known.name, document: known, unread: null }
      : await base.readOne(citation);
  const documentIds = cited.document ? [cited.document.id] : [];
  const [best] = await base.rank(near, { documentIds, limit: 1 });
  return { ...cited, position: best?.position ?? null };
}
