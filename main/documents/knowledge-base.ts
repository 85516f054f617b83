import { memoize, once } from 'es-toolkit';
import type {
  Citation,
  CitedDocument,
  IndexedDocument,
  IndexProgress,
  IngestionLog,
  Listing,
  Passage,
} from '#contract/documents';
import { limits } from '#contract/limits';
import { definePhrases } from '#contract/phrase';
import { ProblemError, refuse, type Problem } from '#contract/problem';
import type { Figure } from '../analysis/figures/figure';
import type { JobControls, Jobs } from '../runtime/jobs';
import type { Read } from './guarded-reader';
import type { InIndex } from './index/document-index';
import type { SearchOptions } from './index/passage-search';
import { indexDocuments, needsReading, sweep } from './indexing';
import { readCitedDocument } from './read-cited';
import type { OpenShelf } from './shelves/shelf';

const says = definePhrases('knowledge-base', {
  tooMany: 'The knowledge base has more than the limit of {limit, number} documents.',
  useFolder: 'Put the documents that matter in a folder, and use that instead.',
  gone: 'The knowledge base no longer has this document.',
  update: 'Bring the index up to date.',
  stopped: 'Reading the documents was stopped.',
  resume: 'Start it again. It goes on from where it stopped.',
});

export interface Workers {
  inIndex: InIndex;
  readInTurn: Read;
  /** A reader of its own, so that a cited document never waits behind a long one. */
  readAtOnce: Read;
}

export interface Shared extends Workers {
  updates: Jobs<IndexProgress>;
  /** Cited documents that are being read. Updates wait for them. */
  citedReads: Set<Promise<unknown>>;
  /** Aborts as the console closes. */
  closing: AbortSignal;
}

const listingProgress: IndexProgress = { toRead: null, done: 0, wait: null };

/** The documents of one deployment or folder, and the index of their text. */
export class KnowledgeBase {
  constructor(
    readonly key: string,
    /** Null where the documents are the deployment's own. */
    readonly folder: string | null,
    private readonly openShelf: OpenShelf,
    private readonly shared: Shared,
  ) {}

  /** What the index holds now. It contacts nobody. */
  listing(): Promise<Listing> {
    return this.shared.inIndex((index) => index.listing(this.key));
  }

  document(id: string): Promise<IndexedDocument | null> {
    return this.shared.inIndex((index) => index.document(this.key, id));
  }

  /**
   * Lists the documents again, and reads those that are new or changed. It joins an update that is
   * under way. It throws if it is stopped or the deployment fails; what was read is kept.
   */
  async update(signal?: AbortSignal, onProgress?: (progress: IndexProgress) => void) {
    const { updates } = this.shared;
    const done = new AbortController();
    let last = listingProgress;
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => void this.stopUpdate(), { signal: done.signal });
    updates.changed.add((key) => {
      const status = key === this.key && updates.status(key);
      if (!status) return;
      last = status.progress;
      onProgress?.(last);
    }, done.signal);
    const problem = await this.startUpdate();
    done.abort();
    if (problem) throw new ProblemError(problem);
    if (last.done !== last.toRead) refuse('stopped', says.stopped, says.resume);
    return this.listing();
  }

  /** Settles when the update ends, with the problem if one paused it. */
  startUpdate(): Promise<Problem | null> {
    return this.shared.updates.run(this.key, listingProgress, (job) => this.runUpdate(job));
  }

  stopUpdate(): Promise<boolean> {
    return this.shared.updates.stop(this.key);
  }

  /** Reads these now, as they are now, ahead of any update. Only a stop makes it throw. */
  async readCited(citations: Citation[], signal = this.shared.closing): Promise<CitedDocument[]> {
    const read = memoize(this.citedReader(signal), {
      getCacheKey: ({ id, name, repoId }: Citation) => JSON.stringify([id ?? name, repoId]),
    });
    const cited: CitedDocument[] = [];
    for (const citation of citations) cited.push({ ...(await read(citation)), citation });
    await sweep(this.shared.inIndex);
    return cited;
  }

  readOne(citation: Citation): Promise<CitedDocument> {
    return this.citedReader(this.shared.closing)(citation);
  }

  /** All passages of these documents, in order. */
  async passages(documentIds: string[]): Promise<Passage[]> {
    return (await Promise.all(Array.from(new Set(documentIds), (id) => this.excerpt(id)))).flat();
  }

  excerpt(documentId: string, from?: number, count?: number): Promise<Passage[]> {
    return this.shared.inIndex((index) => index.passages(this.key, documentId, from, count));
  }

  /** The passages that hold the figure in any spelling, with no conflicting unit. */
  withFigure(figure: Figure, options?: SearchOptions) {
    return this.shared.inIndex((index) => index.withFigure(this.key, figure, options));
  }

  /** The passages that hold these words in this order, in any of their forms. */
  withPhrase(phrase: string, options?: SearchOptions) {
    return this.shared.inIndex((index) => index.withPhrase(this.key, phrase, options));
  }

  /** The passages that have any of the text's words or figures, best first. */
  rank(text: string, options?: SearchOptions) {
    return this.shared.inIndex((index) => index.withAnyTerm(this.key, text, options));
  }

  /** The passages that have all of them, as a person expects of a search box. */
  search(text: string, options?: SearchOptions) {
    return this.shared.inIndex((index) => index.withEveryTerm(this.key, text, options));
  }

  /** Without the admin role, it throws a Problem with the code `forbidden`. */
  async ingestionLog(id: string, signal = this.shared.closing): Promise<IngestionLog> {
    const document = await this.required(id);
    return (await this.openShelf(signal)).ingestionLog(document);
  }

  async bytesOf(document: IndexedDocument): Promise<Uint8Array> {
    return (await this.openShelf(this.shared.closing)).bytes(document);
  }

  async required(id: string): Promise<IndexedDocument> {
    return (await this.document(id)) ?? refuse('no-document', says.gone, says.update);
  }

  private async runUpdate({ signal, report }: JobControls<IndexProgress>): Promise<void> {
    const { inIndex, readInTurn: read, citedReads } = this.shared;
    let progress = listingProgress;
    const advance = (change: Partial<IndexProgress>) =>
      report((progress = { ...progress, ...change }));
    const shelf = await this.openShelf(signal, (wait) => advance({ wait }));
    const catalogue = await shelf.list();
    signal.throwIfAborted();
    if (catalogue.records.length > limits.documents) {
      refuse('too-many-documents', says.tooMany({ limit: limits.documents }), says.useFolder);
    }
    await inIndex((index) => index.saveCatalogue(this.key, catalogue));
    await sweep(inIndex);
    const stale = (await this.listing()).documents.filter(needsReading);
    advance({ toRead: stale.length });
    await indexDocuments({ base: this.key, shelf, read, inIndex, signal }, stale, {
      before: () => Promise.allSettled(citedReads),
      after: () => advance({ done: progress.done + 1 }),
    });
    await sweep(inIndex);
  }

  private citedReader(signal: AbortSignal) {
    const { inIndex, readAtOnce: read, citedReads } = this.shared;
    const openShelf = once(() => this.openShelf(signal));
    return (citation: Citation) => {
      const reading = readCitedDocument(
        { base: this.key, read, inIndex, signal },
        openShelf,
        citation,
      );
      citedReads.add(reading);
      return reading.finally(() => citedReads.delete(reading));
    };
  }
}
