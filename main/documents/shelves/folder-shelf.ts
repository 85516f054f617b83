import { once } from 'es-toolkit';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Catalogue, DocumentRecord } from '#contract/documents';
import { limits } from '#contract/limits';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { whyFileFailed } from '../../runtime/file-problems';
import { unread, UnreadError } from '../reading/unread';
import { recordNamed, type Shelf } from './shelf';

const says = definePhrases('document-folder', {
  folderFailed: 'The folder {path} cannot be read: {why}.',
  checkFolder: 'Choose a folder that holds the documents.',
  fileFailed: 'It cannot be opened: {why}.',
  tooMany: 'The folder {path} has more than the limit of {limit, number} files.',
  chooseSmaller: 'Choose a folder that holds only the documents.',
});

/** Hidden files, and the locks that Office leaves beside an open file. */
const isLitter = (name: string) => /^(?:\.|~\$|thumbs\.db$|desktop\.ini$)/i.test(name);

async function recordAt(folder: string, id: string): Promise<DocumentRecord | null> {
  const status = await stat(join(folder, id)).catch(() => null);
  if (!status?.isFile()) return null;
  return {
    id,
    name: posix.basename(id),
    kind: 'file',
    status: null,
    state: 'unknown',
    labels: [],
    uploadedAt: null,
    ingestedAt: null,
    retractedAt: null,
    restricted: false,
    bytes: status.size,
    mimeType: null,
    sourceUrl: null,
    version: [status.size, status.mtimeMs, status.ctimeMs].join(),
  };
}

async function listFolder(folder: string, signal: AbortSignal): Promise<Catalogue> {
  const ids: string[] = [];
  const gaps: Catalogue['gaps'] = [];
  const folders = [''];
  for (const inner of folders) {
    signal.throwIfAborted();
    const path = join(folder, inner);
    const entries = await readdir(path, { withFileTypes: true }).catch((error: unknown) => {
      const message = says.folderFailed({ path, why: whyFileFailed(error) });
      if (inner === '') refuse('folder-unreadable', message, says.checkFolder);
      gaps.push(message);
      return [];
    });
    for (const entry of entries.filter(({ name }) => !isLitter(name))) {
      (entry.isDirectory() ? folders : ids).push(posix.join(inner, entry.name));
    }
    if (Math.max(ids.length, folders.length) > limits.documents) {
      const message = says.tooMany({ path: folder, limit: limits.documents });
      refuse('too-many-documents', message, says.chooseSmaller);
    }
  }
  const records = await Promise.all(ids.map((id) => recordAt(folder, id)));
  const files = records.filter((record) => record !== null);
  return { records: files, gaps, searchesFiles: true, categories: [] };
}

export function folderShelf(folder: string, signal: AbortSignal): Shelf {
  const list = once(() => listFolder(folder, signal));
  return {
    isLocal: true,
    list,
    async find({ id, name }) {
      const { records } = await list();
      const exact = records.find((record) => record.id === id);
      return exact ?? recordNamed(records, name ?? '') ?? recordNamed(records, id ?? '');
    },
    bytes: ({ id }) =>
      readFile(join(folder, id), { signal }).catch((error: unknown) => {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT')
          throw new UnreadError(unread.missing);
        const reason = says.fileFailed({ why: whyFileFailed(error) });
        throw new UnreadError({ code: 'not-fetched', reason });
      }),
    ingestionLog: () => Promise.resolve({ lines: [], chunkLabels: [] }),
  };
}
