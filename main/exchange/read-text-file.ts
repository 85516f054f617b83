import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readFile, stat } from 'node:fs/promises';
import { limits } from '#contract/limits';
import { problemOf, refuse } from '#contract/problem';

/** A file that the user chose, within the limit for imports. */
export async function readFileBytes(path: string): Promise<Uint8Array> {
  const unreadable = (error: unknown) =>
    refuse('file-unreadable', `${problemOf(error).message}.`, 'Check the path.');
  const { size } = await stat(path).catch(unreadable);
  if (size > limits.importBytes) {
    refuse('file-too-large', `${path} is larger than 256 MiB.`, 'Save a smaller part of it.');
  }
  return readFile(path).catch(unreadable);
}

/** UTF-8, unless a byte-order mark says otherwise. */
export const readTextFile = async (path: string) => legacyHookDecode(await readFileBytes(path));
