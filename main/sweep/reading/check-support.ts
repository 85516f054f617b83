import { memoize } from 'es-toolkit';
import type { Citation, CitedDocument, IndexedDocument } from '#contract/documents';
import type { Period } from '#contract/sweep';
import { isSupportFinding } from '../../analysis/support/support-findings';
import type { KnowledgeBase } from '../../documents/knowledge-base';
import {
  fetchStoredQuery,
  type Inspector,
  type StoredQuery,
} from '../../products/genie/stored-queries';
import type { CitedDocuments } from '../../support/read-sources';
import type { SupportChecks } from '../../support/support-checks';
import { turnOf } from '../digest';
import type { SweepStore } from '../store/sweep-tables';

export interface CheckingParts {
  from: Inspector;
  store: SweepStore;
  source: number;
  base: KnowledgeBase;
  support: Pick<SupportChecks, 'check'>;
  signal: AbortSignal;
  onProgress: (done: number, total: number) => void;
}

/** Where either time is unknown, the document may have changed. */
function isUnchangedSince(document: IndexedDocument | undefined, askedAt: number | null): boolean {
  if (document?.reading !== 'read' || askedAt === null) return false;
  const times = [document.uploadedAt, document.ingestedAt].filter((time) => time !== null);
  return times.length > 0 && Math.max(...times) <= askedAt;
}

/** The documents as the index holds them, so that no answer costs the deployment a call. */
function asIndexed(base: KnowledgeBase, byId: Map<string, IndexedDocument>): CitedDocuments {
  const cited = (citation: Citation): CitedDocument[] => {
    const document = byId.get(citation.id ?? '');
    return document ? [{ citation, name: document.name, document, unread: null }] : [];
  };
  return {
    folder: base.folder,
    readCited: (citations) => Promise.resolve(citations.flatMap(cited)),
    passages: memoize((ids: string[]) => base.passages(ids), { getCacheKey: String }),
  };
}

/** Holds each answer that is not yet checked against its documents, if none of them has changed since. */
export async function checkSupport(period: Period, parts: CheckingParts): Promise<void> {
  const { from, store, source, base, support, signal, onProgress } = parts;
  const byId = new Map((await base.update(signal)).documents.map((each) => [each.id, each]));
  const due = (await store.unchecked(source, period)).filter(({ askedAt, documents }) =>
    documents.every(({ id }) => isUnchangedSince(byId.get(id), askedAt)),
  );
  const byDocuments = Map.groupBy(due, ({ documents }) => documents.map(({ id }) => id).join());
  let done = 0;
  for (const answers of byDocuments.values()) {
    const sources = { base: asIndexed(base, byId), connect: null, signal };
    const unsupportedIn = async (query: StoredQuery) =>
      (await support.check(turnOf(query), sources)).findings
        .map(({ code }) => code)
        .filter(isSupportFinding);
    for (const { key } of answers) {
      signal.throwIfAborted();
      for (const query of await store.records([key])) {
        // A listed query lacks the earlier messages, in which the citizen may have written the figure.
        const isDoubtful = (await unsupportedIn(query)).length > 0;
        const codes = isDoubtful
          ? await unsupportedIn(await fetchStoredQuery(from, query._key))
          : [];
        await store.saveSupport(key, codes);
      }
      onProgress(++done, due.length);
    }
  }
}
