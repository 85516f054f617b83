import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { indexDocuments } from './indexing';
import { unread } from './reading/unread';

test.each([
  ['a deployment', {}, 1000, 3],
  ['large files in a folder', { isLocal: true }, 20 * 2 ** 20, 3],
  ['small files in a folder', { isLocal: true }, 1000, 8],
])('documents under way at once, from %s', async (_source, shelf, bytes, expected) => {
  let [underWay, most, done] = [0, 0, 0];
  async function fetchBytes() {
    most = Math.max(most, ++underWay);
    await sleep(1);
    underWay--;
    return new Uint8Array();
  }
  await indexDocuments(
    {
      base: 'base',
      shelf: { ...shelf, bytes: fetchBytes },
      read: async () => ({ unread: unread.empty }),
      inIndex: async () => undefined,
      signal: new AbortController().signal,
    },
    Array.from({ length: 30 }, (_, id) => ({ id, name: `${id}.txt`, bytes })),
    { before: async () => undefined, after: () => done++ },
  );
  expect({ most, done }).toEqual({ most: expected, done: 30 });
});
