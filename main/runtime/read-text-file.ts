import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { limits } from '#contract/limits';
import { definePhrases } from '#contract/phrase';
import { ProblemError, refuse } from '#contract/problem';
import { whyFileFailed } from './file-problems';

const says = definePhrases('read', {
  tooLarge: '{name} is larger than 256 MiB.',
  savePart: 'Save a smaller part of it.',
  folder: '{path} is a folder.',
  chooseFiles: 'Choose the files in it.',
  failed: '{path} could not be read: {reason}.',
  checkPath: 'Check the path.',
});

export function requireWithinImportLimit(size: number, name: string): void {
  if (size <= limits.importBytes) return;
  refuse('file-too-large', says.tooLarge({ name }), says.savePart);
}

/** A file that the user chose, piece by piece, within the limit for imports. */
export async function* fileChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    const status = await stat(path);
    if (status.isDirectory()) {
      refuse('file-unreadable', says.folder({ path }), says.chooseFiles);
    }
    requireWithinImportLimit(status.size, path);
    // A pipe has no size until it has been read.
    let size = 0;
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      requireWithinImportLimit((size += chunk.length), path);
      yield chunk;
    }
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    refuse('file-unreadable', says.failed({ path, reason: whyFileFailed(error) }), says.checkPath);
  }
}

export const readFileBytes = (path: string): Promise<Uint8Array> => buffer(fileChunks(path));

/** UTF-8, unless a byte-order mark says otherwise. */
export const readTextFile = async (path: string) => legacyHookDecode(await readFileBytes(path));

/** Decodes as `readTextFile` does, for a file that is read piece by piece. */
export const decoderFor = (firstBytes: Uint8Array) =>
  new TextDecoder(getBOMEncoding(firstBytes) ?? 'utf-8');
