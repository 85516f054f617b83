import MiniSearch from 'minisearch';
import { createHash } from 'node:crypto';
import type { DemoId } from '#contract/demo';
import { daysAgo } from '../calendar';
import type { Document, Status } from './documents/document';
import { feeSchedules, newFeeSchedule, type FeeSchedule } from './documents/fee-schedules';
import { guides } from './documents/guides';
import { notices } from './documents/notices';
import { storyDocuments } from './documents/stories';
import { keywordsOf, keywordsThatCount } from './keywords';

export type StoredDocument = (Document | FeeSchedule) & { id: string; uploadedAt: string };

export interface Ingestion {
  status: Status;
  /** When it took that status. */
  at: string;
}

const [usualAgeInDays, minuteMs] = [200, 60_000];

function store(document: Document, position: number, variant: DemoId): StoredDocument {
  // Saved sessions cite these ids, so they must never change.
  const hash = createHash('sha256').update(`${variant}/${document.name}`).digest('hex');
  const id = document.form === 'concept' ? document.name : `file-${hash.slice(0, 10)}`;
  const day = daysAgo(document.uploadedDaysAgo ?? usualAgeInDays);
  const uploadedAt = new Date(day + (9 * 60 + position) * minuteMs).toISOString();
  return { ...document, id, uploadedAt };
}

/** One deployment's documents, and the search over those that are ingested. */
export class KnowledgeBase {
  readonly documents: StoredDocument[];
  private readonly index = new MiniSearch<StoredDocument>({
    fields: ['title', 'text'],
    tokenize: keywordsOf,
  });
  private feesFixedAt: string | null = null;

  constructor(readonly variant: DemoId) {
    const all = [...guides, feeSchedules[variant], newFeeSchedule, ...storyDocuments, ...notices];
    this.documents = all.map((document, position) => store(document, position, variant));
    this.index.addAll(this.documents);
  }

  get feesFixed(): boolean {
    return this.feesFixedAt !== null;
  }

  /** Ingests the new fee schedule and retracts the old one, or puts both back as they were. */
  setFeesFixed(fixed: boolean): void {
    this.feesFixedAt = fixed ? (this.feesFixedAt ?? new Date().toISOString()) : null;
  }

  ingestionOf(document: StoredDocument): Ingestion {
    if (this.feesFixedAt !== null && 'amounts' in document) {
      const isNew = document.name === newFeeSchedule.name;
      return { status: isNew ? 'Ingested' : 'Retracted', at: this.feesFixedAt };
    }
    const at = new Date(Date.parse(document.uploadedAt) + 5 * minuteMs).toISOString();
    return { status: document.status ?? 'Ingested', at };
  }

  /** Best first. `similarity` is the share of the keywords that the document has. */
  search(keywords: string[]): { file: StoredDocument; similarity: number }[] {
    return this.index
      .search(keywords.join(' '), { tokenize: () => keywords, boost: { title: 3 } })
      .flatMap(({ id, queryTerms }) => {
        const file = this.documents.find((candidate) => candidate.id === id);
        const similarity = Math.min(1, queryTerms.length / keywordsThatCount(keywords));
        return file && this.ingestionOf(file).status === 'Ingested' ? [{ file, similarity }] : [];
      });
  }
}
