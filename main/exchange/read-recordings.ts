import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readFile, stat } from 'node:fs/promises';
import { limits } from '#contract/limits';
import { problemOf, refuse } from '#contract/problem';
import type { Recording } from '#contract/recording';

/** The recordings in a file that holds a raw stream. */
export async function readRecordings(path: string): Promise<Recording[]> {
  const { size } = await stat(path).catch((error: unknown) =>
    refuse('file-unreadable', `${problemOf(error).message}.`, 'Check the path.'),
  );
  if (size > limits.importBytes) {
    refuse('file-too-large', `${path} is larger than 256 MiB.`, 'Save just the chat request.');
  }
  const bytes = new TextEncoder().encode(legacyHookDecode(await readFile(path)));
  const ending = { kind: 'closed', atMs: null } as const;
  return [
    { startedAt: null, request: null, response: null, reads: [{ atMs: null, bytes }], ending },
  ];
}
