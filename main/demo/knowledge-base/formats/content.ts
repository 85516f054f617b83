import { memoize } from 'es-toolkit';
import { marked } from 'marked';
import { extname } from 'node:path';
import type { Document } from '../documents/document';
import { blocksOf } from './blocks';

const office = 'application/vnd.openxmlformats-officedocument';

const types: Partial<Record<string, string>> = {
  '.pdf': 'application/pdf',
  '.docx': `${office}.wordprocessingml.document`,
  '.xlsx': `${office}.spreadsheetml.sheet`,
  '.html': 'text/html',
  '.md': 'text/markdown',
};

export const typeOf = ({ name }: Document): string => types[extname(name)] ?? 'text/plain';

/** Each writer is loaded when its first file is asked for, so that the demo starts without them. */
async function write({ name, title, text, form }: Document): Promise<Buffer> {
  switch (extname(name)) {
    case '.pdf': {
      const { pdfOf, scanOf } = await import('./pdf');
      return form === 'scan' ? scanOf(text) : pdfOf(title, blocksOf(text));
    }
    case '.docx':
      return (await import('./word')).wordFileOf(title, blocksOf(text));
    case '.xlsx':
      return (await import('./workbook')).workbookOf(title, blocksOf(text));
    case '.html': {
      const head = `<!doctype html><meta charset="utf-8"><title>${title}</title><h1>${title}</h1>`;
      return Buffer.from(head + marked(text, { async: false }));
    }
    case '.md':
      return Buffer.from(`# ${title}\n\n${text}\n`);
    default:
      return Buffer.from(`${title}\n\n${text.replaceAll('**', '')}\n`);
  }
}

export const bytesOf = memoize(write);
