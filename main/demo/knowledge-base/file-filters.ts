import { z } from 'zod';
import { Refusal } from '../http/replies';
import { labelsOf, type Status } from './documents/document';
import { author } from './file-record';
import { typeOf } from './formats/content';
import type { StoredDocument } from './knowledge-base';

const text = z.string().min(1).optional();
const pageSize = z.coerce.number().int().min(1).max(50).default(10);

export const listSchema = z.strictObject({
  page: z.coerce.number().int().min(1).default(1),
  limit: pageSize,
  search: z.string().min(1).max(100).optional(),
  dataprepStatus: z
    .enum([
      'pending',
      'ingesting',
      'ingested',
      'ingested with warnings',
      'ingestion error',
      'retracted',
      'killed',
    ])
    .optional(),
  language: z.string().min(2).max(5).optional(),
  mimeType: text,
  repo_id: text,
  is_bundle: z.enum(['true', 'false']).optional(),
  source: z.enum(['crawl', 'upload', 'link']).optional(),
});

export const searchSchema = z.strictObject({
  file_name: text,
  labels: text,
  status: text,
  file_type: text,
  author: text,
  language: text,
  uploaded_date_from: text,
  uploaded_date_to: text,
  create_date_from: text,
  create_date_to: text,
});

export const nameSearchSchema = z.strictObject({
  q: z.string().min(2).max(100),
  limit: pageSize,
  mimeType: text,
});

/** The repository refuses what it does not know, and clamps nothing. */
export function parseStrictly<Schema extends z.ZodType>(
  schema: Schema,
  query: unknown,
  error = 'Validation error',
): z.output<Schema> {
  const result = schema.safeParse(query);
  if (result.success) return result.data;
  throw new Refusal(400, { success: false, error, message: z.prettifyError(result.error) });
}

const is = (wanted: string | undefined, value: string | null) => (wanted ?? value) === value;

const holds = (part = '', ...texts: (string | undefined)[]) =>
  texts.some((whole) => whole?.toLowerCase().includes(part.toLowerCase()));

const between = (time: string, from = time, to = time) => time >= from && time <= to;

export const fitsList = (file: StoredDocument, status: Status, by: z.infer<typeof listSchema>) =>
  holds(by.search, file.name, file.url) &&
  is(by.dataprepStatus, status.toLowerCase()) &&
  is(by.language, 'en') &&
  is(by.mimeType, typeOf(file)) &&
  is(by.repo_id, null) &&
  is(by.is_bundle, 'false') &&
  is(by.source, file.url ? 'crawl' : 'upload');

export const fitsSearch = (
  file: StoredDocument,
  status: Status,
  by: z.infer<typeof searchSchema>,
  labels: string[],
) =>
  holds(by.file_name, file.name) &&
  (labels.length === 0 || labelsOf(file).some((label) => labels.includes(label))) &&
  is(by.status, status) &&
  is(by.file_type, typeOf(file)) &&
  is(by.author, author) &&
  is(by.language, 'en') &&
  between(file.uploadedAt, by.uploaded_date_from, by.uploaded_date_to) &&
  between(file.uploadedAt, by.create_date_from, by.create_date_to);

export const fitsNameSearch = (file: StoredDocument, by: z.infer<typeof nameSearchSchema>) =>
  holds(by.q, file.name, file.url, author) && is(by.mimeType, typeOf(file));
