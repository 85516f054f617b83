import type { Citation, CitedDocument, IndexedDocument } from '#contract/documents';
import { problemOf } from '#contract/problem';
import { indexDocument, needsReading, notFetched, type Indexing } from './indexing';
import { unread } from './reading/unread';
import type { Shelf } from './shelves/shelf';

/** Reads one document as it is now. A failure of any kind leaves it unread, with why. */
export async function readCitedDocument(
  work: Omit<Indexing, 'shelf'>,
  openShelf: () => Promise<Shelf>,
  citation: Citation,
): Promise<CitedDocument> {
  const { base, inIndex, signal } = work;
  const indexed = (id: string) => inIndex((index) => index.document(base, id));
  const name = citation.name ?? citation.id ?? '';
  let document: IndexedDocument | null = null;
  try {
    document = await indexed(citation.id ?? '');
    const shelf = await openShelf();
    const record = await shelf.find(citation, document);
    await inIndex((index) =>
      record ? index.save(base, record) : index.remove(base, citation.id ?? ''),
    );
    document = record && (await indexed(record.id));
    if (document && needsReading(document)) {
      await indexDocument({ ...work, shelf }, document);
      document = await indexed(document.id);
    }
    if (document?.reading === 'read')
      return { citation, name: document.name, document, unread: null };
    return { citation, name, document, unread: document?.unread ?? unread.missing };
  } catch (error) {
    signal.throwIfAborted();
    const problem = problemOf(error);
    const why = problem.code === 'forbidden' ? unread.restricted : notFetched(problem);
    return { citation, name, document, unread: why };
  }
}
