import MiniSearch from 'minisearch';
import { createHash } from 'node:crypto';
import type { DemoId } from '#contract/demo';
import { guides, type Document } from './documents';
import { feeSchedules, type FeeSchedule } from './fee-schedules';
import { keywordsOf, keywordsThatCount } from './keywords';

export type IngestedFile = (Document | FeeSchedule) & { id: string };

export interface Library {
  files: IngestedFile[];
  /** Best first. `similarity` is the share of the keywords that the file has. */
  search(keywords: string[]): { file: IngestedFile; similarity: number }[];
}

export const labelsOf = ({ category, service }: Document) => [category, service];

export function ingestLibrary(variant: DemoId): Library {
  const files = [...guides, feeSchedules[variant]].map((document) => {
    const hash = createHash('sha256').update(`${variant}/${document.name}`).digest('hex');
    return { ...document, id: `file-${hash.slice(0, 10)}` };
  });
  const index = new MiniSearch<IngestedFile>({ fields: ['title', 'text'], tokenize: keywordsOf });
  index.addAll(files);

  return {
    files,
    search: (keywords) =>
      index
        .search(keywords.join(' '), { tokenize: () => keywords, boost: { title: 3 } })
        .flatMap(({ id, queryTerms }) => {
          const file = files.find((candidate) => candidate.id === id);
          const similarity = Math.min(1, queryTerms.length / keywordsThatCount(keywords));
          return file ? [{ file, similarity }] : [];
        }),
  };
}
