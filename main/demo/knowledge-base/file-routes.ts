import type { Guard } from '../backend/guard';
import { Refusal } from '../http/replies';
import { mapRoutes, type Call, type Routes } from '../http/router';
import type { Stack } from '../stack';
import {
  fitsList,
  fitsNameSearch,
  fitsSearch,
  listSchema,
  nameSearchSchema,
  parseStrictly,
  searchSchema,
} from './file-filters';
import { fileRecord, ingestionLog } from './file-record';
import { bytesOf, typeOf } from './formats/content';
import type { StoredDocument } from './knowledge-base';

const success = (data: unknown, rest = {}) => ({ success: true, message: 'Done', data, ...rest });

/** A lone value is split at its commas; repeated ones are taken as they are. */
function labelsIn({ parameters }: Call): string[] {
  const values = parameters.getAll('labels');
  return values.length === 1 ? values.flatMap((value) => value.split(',')) : values;
}

/** The document repository. As in GENIE.AI 3, it has no rate limit. */
export function fileRoutes({ knowledgeBase }: Stack, guard: Guard): Routes {
  const files = knowledgeBase.documents
    .filter(({ form }) => form !== 'concept')
    .sort((a, b) => b.uploadedAt.localeCompare(a.uploadedAt));
  const statusOf = (file: StoredDocument) => knowledgeBase.ingestionOf(file).status;
  const recordOf = (file: StoredDocument) => fileRecord(file, knowledgeBase.ingestionOf(file));
  const recordsOf = (found: StoredDocument[]) => Promise.all(found.map(recordOf));

  function requested({ id }: Call, error = 'File not found'): StoredDocument {
    const file = files.find((candidate) => candidate.id === id);
    if (!file) throw new Refusal(404, { success: false, error, message: 'No file has this id' });
    return file;
  }

  const sendFile = (disposition: string) => async (call: Call) => {
    const file = requested(call);
    // GENIE.AI puts the name into the header as it is, which fails beyond Latin-1.
    if (/[^ -ÿ]/.test(file.name)) {
      throw new Refusal(500, { success: false, error: 'Download failed', message: 'Bad header' });
    }
    const bytes = await bytesOf(file);
    call.response.writeHead(200, {
      'content-type': typeOf(file),
      'content-length': bytes.length,
      'content-disposition': `${disposition}; filename="${file.name}"`,
    });
    call.response.end(bytes);
  };

  const forUsers: Routes = {
    'GET /api/files': async ({ query }) => {
      const filter = parseStrictly(listSchema, query);
      const { page, limit } = filter;
      const found = files.filter((file) => fitsList(file, statusOf(file), filter));
      const records = await recordsOf(found.slice((page - 1) * limit, page * limit));
      const totalPages = Math.ceil(found.length / limit);
      return success(
        records.map((record) => ({ ...record, crawl_job: null })),
        { pagination: { currentPage: page, totalPages, totalFiles: found.length, limit } },
      );
    },
    'GET /api/files/search': async (call) => {
      const query = parseStrictly(searchSchema, call.query, 'Invalid query parameters');
      const found = files.filter((file) => fitsSearch(file, statusOf(file), query, labelsIn(call)));
      return success(await recordsOf(found), { query, resultCount: found.length });
    },
    'GET /api/files/search/files': async ({ query }) => {
      const filter = parseStrictly(nameSearchSchema, query);
      const found = files.filter((file) => fitsNameSearch(file, filter)).slice(0, filter.limit);
      return success(await recordsOf(found), { query: filter.q, resultCount: found.length });
    },
    'GET /api/files/:id': async (call) =>
      success(await recordOf(requested(call, 'Metadata not found'))),
    'GET /api/files/:id/view': async (call) => {
      const file = requested(call);
      const { file_name, file_size, file_type } = await recordOf(file);
      const base64 = (await bytesOf(file)).toString('base64');
      return success({ id: file.id, file_name, file_size, file_type, base64 });
    },
    'GET /api/files/:id/download': sendFile('attachment'),
    'GET /api/files/:id/viewbrowser': sendFile('inline'),
  };

  return {
    ...mapRoutes(forUsers, guard.forUsers),
    'GET /api/files/:id/ingestion-log': guard.forAdmins(({ id }) => {
      const file = files.find((candidate) => candidate.id === id);
      const lines = file ? ingestionLog(file, knowledgeBase.ingestionOf(file)) : [];
      return success(lines, { resultCount: lines.length });
    }),
  };
}
