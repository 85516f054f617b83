import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { PassageContent, Unread } from '#contract/documents';
import { limits } from '#contract/limits';
import { checkExpansion } from './archive';
import type { Block } from './blocks';
import { formatOf, type Format } from './formats';
import { passagesOf } from './passages';
import { readHtml } from './read-html';
import { readText } from './read-text';
import { unread, UnreadError } from './unread';

export interface DocumentContent {
  name: string;
  mimeType: string | null;
  bytes: Uint8Array;
}

export type Reading =
  { passages: PassageContent[]; pagesWithoutText: number[] } | { unread: Unread };

type Reader = (bytes: Uint8Array, pagesWithoutText: number[]) => Promise<Iterable<Block>>;

function textOf(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (text.length > limits.documentCharacters) throw new UnreadError(unread.characters);
  const isBinary = text.slice(0, 1000).split('\0').length > 2;
  if (isBinary) throw new UnreadError(unread.damaged);
  return text;
}

/** Office keeps a file that has a password in a container of its older format. */
function checkOfficeFile(bytes: Uint8Array): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (file.toString('latin1', 0, 2) === 'PK') checkExpansion(bytes);
  else if (file.toString('hex', 0, 4) !== 'd0cf11e0') throw new UnreadError(unread.damaged);
  else if (file.includes('EncryptedPackage', 0, 'utf16le')) throw new UnreadError(unread.password);
}

const readers: Record<Format, Reader> = {
  pdf: async (bytes, pagesWithoutText) =>
    (await import('./pdf/read-pdf')).readPdf(bytes, pagesWithoutText),
  async docx(bytes) {
    checkOfficeFile(bytes);
    const { default: mammoth } = await import('mammoth');
    const { value } = await mammoth.convertToHtml(
      { buffer: Buffer.from(bytes) },
      {
        styleMap: ["p[style-name='Title'] => h1.title:fresh"],
        convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
      },
    );
    return readHtml(value);
  },
  async workbook(bytes) {
    checkOfficeFile(bytes);
    return (await import('./read-workbook')).readWorkbook(bytes);
  },
  csv: async (bytes) => (await import('./read-csv')).readCsv(textOf(bytes)),
  markdown: async (bytes) => readHtml(await (await import('marked')).parse(textOf(bytes))),
  html: (bytes) => Promise.resolve(readHtml(textOf(bytes))),
  text: (bytes) => Promise.resolve(readText(textOf(bytes))),
};

/** A file's passages, or why it has none. No content makes it throw. */
export async function readDocument({ name, mimeType, bytes }: DocumentContent): Promise<Reading> {
  const format = formatOf(name, mimeType);
  if (!format) return { unread: unread.unsupported };
  try {
    const passages: PassageContent[] = [];
    const pagesWithoutText: number[] = [];
    let characters = 0;
    for (const passage of passagesOf(await readers[format](bytes, pagesWithoutText))) {
      characters += passage.text.length;
      if (characters > limits.documentCharacters) return { unread: unread.characters };
      passages.push(passage);
    }
    if (passages.length > 0) return { passages, pagesWithoutText };
    return { unread: format === 'pdf' ? unread.scan : unread.empty };
  } catch (error) {
    if (error instanceof UnreadError) return { unread: error.unread };
    const isLocked = error instanceof Error && /password/i.test(error.message);
    return { unread: isLocked ? unread.password : unread.damaged };
  }
}
