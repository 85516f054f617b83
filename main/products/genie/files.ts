import { z } from 'zod';
import type { DocumentRecord, IngestionLog, IngestionState } from '#contract/documents';
import { limits } from '#contract/limits';
import { definePhrases } from '#contract/phrase';
import { problemOf, refuse } from '#contract/problem';
import { boundedBody, readJson, refuseWebPage, requireSuccess } from '../../deployment/replies';
import { instant, labels, optionalText, type Reads } from './records';

const says = definePhrases('genie-files', {
  tooMany: 'The knowledge base has {count, number} files, more than the limit of {limit, number}.',
  useFolder: 'Put the documents that matter in a folder, and use that instead.',
  noId: 'This source names no document.',
  byName: 'Look for it by its name instead.',
});

/** The cheapest call that reaches the document repository. */
export const oneFilePath = '/api/files?limit=1';

const pageSize = 50;
const fetchSeconds = 120;

const states = new Map<string, IngestionState>([
  ['pending', 'pending'],
  ['queued', 'pending'],
  ['ingesting', 'ingesting'],
  ['ingested', 'ingested'],
  ['ingested with warnings', 'incomplete'],
  ['ingestion error', 'failed'],
  ['killed', 'failed'],
  ['retracted', 'retracted'],
]);

const storedFile = z.object({
  file_id: z.union([z.string(), z.number()]).transform(String),
  file_name: optionalText,
  file_type: optionalText,
  file_size: z.number().nullable().catch(null),
  file_hash: optionalText,
  labels,
  uploaded_date: instant,
  upload_date: instant,
  created_date: instant,
  crawl_date: instant,
  source_url: optionalText,
  dataprep: z
    .object({ status: optionalText, ingest_date: instant, retract_date: instant })
    .nullable()
    .catch(null),
  _rev: optionalText,
  is_bundle: z.boolean().catch(false),
  okf_restricted: z.boolean().catch(false),
});

function recordOf(file: z.infer<typeof storedFile>): DocumentRecord {
  const status = file.dataprep?.status ?? null;
  const uploadedAt = file.uploaded_date ?? file.upload_date ?? file.created_date;
  const ingestedAt = file.dataprep?.ingest_date ?? null;
  const content = file.file_hash ?? [file._rev, file.crawl_date, ingestedAt].join();
  return {
    id: file.file_id,
    name: file.file_name ?? file.file_id,
    kind: 'file',
    status,
    state: states.get(status?.trim().toLowerCase() ?? '') ?? 'unknown',
    labels: file.labels,
    uploadedAt,
    ingestedAt,
    retractedAt: file.dataprep?.retract_date ?? null,
    restricted: file.okf_restricted,
    bytes: file.file_size,
    mimeType: file.file_type,
    sourceUrl: file.source_url,
    version: [content, file.file_size, uploadedAt].join(),
  };
}

const filesReply = z.object({
  data: z.array(storedFile.nullable().catch(null)),
  pagination: z.object({ totalPages: z.number(), totalFiles: z.number() }).nullable().catch(null),
});

function pathOf(id: string, route = ''): string {
  if (/^\.{0,2}$/.test(id)) refuse('not-found', says.noId, says.byName);
  return `/api/files/${encodeURIComponent(id)}${route}`;
}

async function everyStoredFile(reads: Reads) {
  const pageAt = (page: number) =>
    reads.getJson(`/api/files?page=${page}&limit=${pageSize}`, filesReply);
  const { data: files, pagination } = await pageAt(1);
  const count = pagination?.totalFiles ?? files.length;
  if (count > limits.documents) {
    refuse('too-many-documents', says.tooMany({ count, limit: limits.documents }), says.useFolder);
  }
  if (count <= files.length) return files;
  // The search gives all in one call, where pages shift if a file is added or deleted meanwhile.
  const all = await reads.getJson('/api/files/search', filesReply).catch(() => null);
  if (all && all.data.length >= count) return all.data;
  for (let page = 2; page <= (pagination?.totalPages ?? 1) && files.length < count * 2; page++) {
    const { data } = await pageAt(page);
    if (data.length === 0) break;
    files.push(...data);
  }
  return files;
}

/** A bundle is a zip of concepts, which no answer cites. */
export async function listFiles(reads: Reads): Promise<DocumentRecord[]> {
  const files = await everyStoredFile(reads);
  return files.flatMap((file) => (file && !file.is_bundle ? recordOf(file) : []));
}

export async function fetchFileRecord(reads: Reads, id: string): Promise<DocumentRecord> {
  return recordOf((await reads.getJson(pathOf(id), z.object({ data: storedFile }))).data);
}

function download(reads: Reads, { id, name, mimeType }: DocumentRecord) {
  return reads.get(pathOf(id, '/download'), fetchSeconds, async (response) => {
    await requireSuccess(response);
    const { headers } = response;
    const isPage = headers.get('content-type')?.startsWith('text/html');
    if (isPage && !headers.has('content-disposition') && !/html?$/i.test(mimeType ?? name)) {
      await response.body?.cancel();
      refuseWebPage(response);
    }
    return Buffer.concat(await Array.fromAsync(boundedBody(response, limits.documentBytes)));
  });
}

function view(reads: Reads, { id }: DocumentRecord) {
  const reply = z.object({ data: z.object({ base64: z.string() }) });
  return reads.get(pathOf(id, '/view'), fetchSeconds, async (response) => {
    const { data } = await readJson(response, reply, limits.documentBytes * 1.5);
    return Buffer.from(data.base64, 'base64');
  });
}

/** `/download` is lighter than `/view`, but fails for a name that is not Latin-1. */
export async function fetchFileBytes(reads: Reads, file: DocumentRecord): Promise<Uint8Array> {
  if (/[^ -ÿ]/.test(file.name)) return view(reads, file);
  return download(reads, file).catch((error: unknown) => {
    if (!['server-error', 'web-page'].includes(problemOf(error).code)) throw error;
    return view(reads, file);
  });
}

const logReply = z.object({
  data: z.array(
    z.object({
      timestamp: instant,
      level: optionalText,
      stage: optionalText,
      message: optionalText,
    }),
  ),
});

const pythonString = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const finalLabels = new RegExp(String.raw`Final labels \(\d+\): \[((?:${pythonString}|[, ])*)\]`);

function chunkLabelsIn(message: string) {
  const chunk = /^\s*Chunk (\d+):/.exec(message)?.[1];
  const list = finalLabels.exec(message)?.[1];
  if (chunk === undefined || list === undefined) return [];
  const quoted = list.match(new RegExp(pythonString, 'g')) ?? [];
  const labels = quoted.map((label) => label.slice(1, -1).replace(/\\(['"\\])/g, '$1'));
  return [{ chunk: Number(chunk), labels }];
}

/** It needs the admin role. An unknown or retracted file has an empty log. */
export async function fetchIngestionLog(reads: Reads, id: string): Promise<IngestionLog> {
  const { data } = await reads.getJson(pathOf(id, '/ingestion-log'), logReply);
  const lines = data.map(({ timestamp, level, stage, message }) => ({
    at: timestamp,
    level: level?.toUpperCase() ?? '',
    stage: stage ?? '',
    message: message ?? '',
  }));
  // A file that was ingested twice has two lines for a chunk, and the later one holds.
  const labelled = lines.flatMap(({ message }) => chunkLabelsIn(message));
  const newest = new Map(labelled.map((entry) => [entry.chunk, entry]));
  return { lines, chunkLabels: Array.from(newest.values()) };
}
