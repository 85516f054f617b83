import { read, utils } from '@e965/xlsx';
import { DomUtils, parseDocument } from 'htmlparser2';
import mammoth from 'mammoth';
import { marked } from 'marked';
import { readdir, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { extractText } from 'unpdf';

const htmlText = (html) => DomUtils.textContent(parseDocument(html));

const extractors = {
  '.pdf': (bytes) => extractText(new Uint8Array(bytes)),
  '.docx': (buffer) => mammoth.extractRawText({ buffer }),
  '.xlsx': (bytes) => Object.values(read(bytes).Sheets).map((sheet) => utils.sheet_to_csv(sheet)),
  '.md': (bytes) => htmlText(marked.parse(String(bytes))),
  '.html': (bytes) => htmlText(String(bytes)),
  '.txt': String,
};

export async function extractBareText(folder: string) {
  for (const name of await readdir(folder)) {
    await extractors[extname(name)](await readFile(join(folder, name)));
  }
}

/** For a fresh worker, which loads the libraries cold, as the console's does. */
export const moduleUrl = import.meta.url;
