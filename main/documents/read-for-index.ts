import type { Unread } from '#contract/documents';
import { slicesOf } from './index/entries';
import { readDocument, type DocumentContent } from './reading/read-document';

export type IndexReading =
  { slices: string[]; passages: number; pagesWithoutText: number[] } | { unread: Unread };

export async function readForIndex(content: DocumentContent): Promise<IndexReading> {
  const reading = await readDocument(content);
  if ('unread' in reading) return reading;
  const { passages, pagesWithoutText } = reading;
  return { slices: slicesOf(content.name, passages), passages: passages.length, pagesWithoutText };
}
