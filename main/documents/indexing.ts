import { Semaphore } from 'es-toolkit';
import type { DocumentRecord, IndexedDocument, Unread } from '#contract/documents';
import { limits } from '#contract/limits';
import { definePhrases, sentences } from '#contract/phrase';
import { problemOf, ProblemError, type Problem } from '#contract/problem';
import type { Read } from './guarded-reader';
import type { InIndex } from './index/document-index';
import type { IndexReading } from './read-for-index';
import { formatOf } from './reading/formats';
import { unread, UnreadError } from './reading/unread';
import type { Shelf } from './shelves/shelf';

const says = definePhrases('indexing', { notFetched: 'It could not be read this time.' });

export interface Indexing {
  base: string;
  shelf: Shelf;
  read: Read;
  inIndex: InIndex;
  signal: AbortSignal;
}

/** So many are under way, so that fetching, both readers and writing all have work. */
const documentsAtOnce = 8;
/** Of those, only so many may keep a deployment busy, or take much memory. */
const costlyAtOnce = 3;
const largeBytes = 4 * 2 ** 20;
const failuresInOutage = 5;

const unreadByCode = new Map<string, Unread>([
  ['forbidden', unread.restricted],
  ['not-found', unread.missing],
  ['reply-too-large', unread.bytes],
]);

export const notFetched = ({ message }: Problem): Unread => ({
  code: 'not-fetched',
  reason: sentences(says.notFetched, message),
});

/** Rights and outages change with no sign in the record, so they are tried each time. */
export const needsReading = ({ reading, unread, version, restricted }: IndexedDocument) =>
  reading === 'waiting' ||
  version === null ||
  restricted ||
  ['not-fetched', 'restricted', 'missing'].includes(unread?.code ?? '');

async function fetchAndRead({ shelf, read, signal }: Indexing, record: DocumentRecord) {
  const mimeType = record.mimeType;
  const name = record.concept ? `${record.name}.md` : record.name;
  if (!formatOf(name, mimeType)) return { unread: unread.unsupported };
  if ((record.bytes ?? 0) > limits.documentBytes) return { unread: unread.bytes };
  try {
    const bytes = await shelf.bytes(record);
    if (bytes.length > limits.documentBytes) return { unread: unread.bytes };
    return await read({ name, mimeType, bytes }, signal);
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof UnreadError) return { unread: error.unread };
    const problem = problemOf(error);
    const known = unreadByCode.get(problem.code);
    return known ? { unread: known } : { unread: notFetched(problem), problem };
  }
}

/** Gives the problem if the deployment failed, as opposed to the document. */
export async function indexDocument(indexing: Indexing, record: DocumentRecord) {
  const { base, inIndex, signal } = indexing;
  const reading: IndexReading & { problem?: Problem } = await fetchAndRead(indexing, record);
  await inIndex(async (index) => {
    if ('unread' in reading) return index.settle(base, record, { unread: reading.unread });
    const { slices, passages, pagesWithoutText } = reading;
    const slice = slices.pop() ?? '';
    const textId = slices.length > 0 ? await index.beginText() : null;
    for (const [number, earlier] of slices.entries()) {
      signal.throwIfAborted();
      if (textId !== null) await index.addSlice(textId, number, earlier);
    }
    const last = { textId, number: slices.length, slice, passages, pagesWithoutText };
    return index.finishText(base, record, last);
  });
  return reading.problem;
}

/** Reads them all, and pauses with the problem where the deployment has stopped answering. */
export async function indexDocuments(
  indexing: Indexing,
  documents: IndexedDocument[],
  hooks: { before: () => Promise<unknown>; after: () => void },
): Promise<void> {
  const failedBefore = ({ unread }: IndexedDocument) => unread?.code === 'not-fetched';
  const queue = documents.toSorted((a, b) => Number(failedBefore(a)) - Number(failedBefore(b)));
  const remaining = queue.values();
  const halt = new AbortController();
  const signal = AbortSignal.any([indexing.signal, halt.signal]);
  let failuresInRow = 0;

  async function readOne(document: IndexedDocument) {
    await hooks.before();
    signal.throwIfAborted();
    const problem = await indexDocument({ ...indexing, signal }, document);
    if (!problem) failuresInRow = 0;
    else if (!failedBefore(document)) failuresInRow++;
    const isFinal = ['unauthorized', 'rate-limited'].includes(problem?.code ?? '');
    if (problem && (isFinal || failuresInRow >= failuresInOutage)) throw new ProblemError(problem);
    hooks.after();
  }

  const costly = new Semaphore(costlyAtOnce);
  async function work() {
    for (const document of remaining) {
      const isCostly = !indexing.shelf.isLocal || (document.bytes ?? 0) > largeBytes;
      if (isCostly) await costly.acquire();
      await readOne(document).catch((error: unknown) => halt.abort(error));
      if (isCostly) costly.release();
      if (signal.aborted) return;
    }
  }

  await Promise.all(Array.from({ length: documentsAtOnce }, work));
  signal.throwIfAborted();
}

/** Erases the passages that were replaced or dropped, between other calls. */
export const sweep = (inIndex: InIndex) =>
  inIndex(async (index) => {
    while (await index.sweep());
  });
