import { marked } from 'marked';
import { extname } from 'node:path';
import type { Guard } from '../backend/guard';
import { Refusal } from '../http/replies';
import type { Call, Routes } from '../http/router';
import type { Stack } from '../stack';
import type { Document } from './documents';
import { labelsOf } from './knowledge-base';
import { pdfOf } from './pdf';
import { workbookOf, workbookType } from './workbook';

function contentOf({ name, title, text }: Document): { type: string; bytes: Buffer } {
  const lines = [title, '', ...text.replace(/[*`]|^\| ---.*\n/gm, '').split('\n')];
  switch (extname(name)) {
    case '.pdf':
      return { type: 'application/pdf', bytes: pdfOf(lines) };
    case '.xlsx': {
      const rows = lines.map((line) => line.split(/ ?\| ?/).filter(Boolean));
      return { type: workbookType, bytes: workbookOf(rows) };
    }
    case '.html': {
      const page = `<!doctype html><title>${title}</title>${marked(text, { async: false })}`;
      return { type: 'text/html', bytes: Buffer.from(page) };
    }
    default:
      return { type: 'text/plain', bytes: Buffer.from(`${title}\n\n${text}\n`) };
  }
}

/** The document repository. */
export function fileRoutes({ library }: Stack, guard: Guard): Routes {
  const describe = (file: Document & { id: string }) => {
    const { type, bytes } = contentOf(file);
    return {
      file_id: file.id,
      file_name: file.name,
      file_type: type,
      file_size: bytes.length,
      labels: labelsOf(file),
      source_url: file.url ?? '',
    };
  };

  async function requestedFile(call: Call) {
    await guard.user(call);
    const file = library.files.find(({ id }) => id === call.id);
    if (!file) throw new Refusal(404, { success: false, error: 'File not found' });
    return file;
  }

  return {
    'GET /api/files': async (call) => {
      await guard.user(call);
      return { success: true, data: library.files.map(describe) };
    },
    'GET /api/files/:id': async (call) => ({
      success: true,
      data: describe(await requestedFile(call)),
    }),
    'GET /api/files/:id/download': async (call) => {
      const file = await requestedFile(call);
      const { type, bytes } = contentOf(file);
      const disposition = `attachment; filename="${file.name}"`;
      call.response.writeHead(200, { 'content-type': type, 'content-disposition': disposition });
      call.response.end(bytes);
    },
  };
}
