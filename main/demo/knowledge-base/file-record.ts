import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { pythonList } from '../chatqna/python-format';
import { labelsOf, passageLabelsOf } from './documents/document';
import { bytesOf, typeOf } from './formats/content';
import type { Ingestion, StoredDocument } from './knowledge-base';

export const author = 'Content team';

/** What the repository stores about a file. */
export async function fileRecord(file: StoredDocument, { status, at }: Ingestion) {
  const bytes = await bytesOf(file);
  return {
    file_id: file.id,
    file_name: file.name,
    file_size: bytes.length,
    file_type: typeOf(file),
    file_hash: createHash('sha256').update(bytes).digest('hex'),
    storage_path: `/app/uploads/${file.id}${extname(file.name)}`,
    labels: labelsOf(file),
    author,
    uploaded_date: file.uploadedAt,
    create_date: file.uploadedAt,
    crawl_date: file.url ? file.uploadedAt : '',
    source_url: file.url ?? '',
    language: 'en',
    chunk_count: status === 'Ingested' ? 1 : 0,
    dataprep: {
      status,
      ingest_date: status === 'Ingested' ? at : '',
      retract_date: status === 'Retracted' ? at : '',
    },
  };
}

/** A file that is waiting has no log yet, and retracting a file erases its log. */
export function ingestionLog(file: StoredDocument, { status, at }: Ingestion) {
  const labels = passageLabelsOf(file);
  const begun = ['INFO', 'dataprep', `Reading ${file.name}.`];
  const lines = {
    Pending: [],
    Retracted: [],
    'Ingestion Error': [
      begun,
      ['ERROR', 'dataprep', 'The embedding service did not answer in time. No chunk was stored.'],
    ],
    Ingested: [
      begun,
      ['INFO', 'Labeling', `Chunk 0: Final labels (${labels.length}): ${pythonList(labels)}.`],
      ['INFO', 'dataprep', 'Stored 1 chunk.'],
    ],
  }[status];
  return lines.map(([level, stage, message], index) => ({
    _key: String(index + 1),
    file_id: file.id,
    timestamp: new Date(Date.parse(at) - (lines.length - 1 - index) * 20_000).toISOString(),
    level,
    stage,
    message,
  }));
}
