import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { limits } from '#contract/limits';
import { problemOf, refuse } from '#contract/problem';
import { word } from '#contract/word';

export function requireWithinImportLimit(size: number, name: string): void {
  if (size <= limits.importBytes) return;
  refuse('file-too-large', `${name} is larger than 256 MiB.`, 'Save a smaller part of it.');
}

/** A file that the user chose, piece by piece, within the limit for imports. */
export async function* fileChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    const status = await stat(path);
    if (status.isDirectory()) {
      refuse('file-unreadable', `${path} is a folder.`, 'Choose the files in it.');
    }
    requireWithinImportLimit(status.size, path);
    // A pipe has no size until it has been read.
    let size = 0;
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      requireWithinImportLimit((size += chunk.length), path);
      yield chunk;
    }
  } catch (error) {
    const { code, message } = problemOf(error);
    if (code !== 'unexpected') throw error;
    refuse('file-unreadable', `${word(message)}.`, 'Check the path.');
  }
}

export const readFileBytes = (path: string): Promise<Uint8Array> => buffer(fileChunks(path));

/** UTF-8, unless a byte-order mark says otherwise. */
export const readTextFile = async (path: string) => legacyHookDecode(await readFileBytes(path));

/** Decodes as `readTextFile` does, for a file that is read piece by piece. */
export const decoderFor = (firstBytes: Uint8Array) =>
  new TextDecoder(getBOMEncoding(firstBytes) ?? 'utf-8');
