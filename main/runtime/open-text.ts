import { decoderFor } from './read-text-file';

export type Chunks = AsyncGenerator<Uint8Array> | Generator<Uint8Array>;

const headBytes = 64 * 1024;

/** Reads a file's beginning, so that its kind can decide how the rest is read. */
export async function openText(chunks: Chunks) {
  let firstBytes = Buffer.alloc(0);
  while (firstBytes.length < headBytes) {
    const next = await chunks.next();
    if (next.done) break;
    firstBytes = Buffer.concat([firstBytes, next.value]);
  }
  const decoder = decoderFor(firstBytes);
  const head = decoder.decode(firstBytes, { stream: true });

  /** The whole text, from its beginning. It can be gone through once. */
  async function* pieces(): AsyncGenerator<string> {
    try {
      yield head;
      for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
      yield decoder.decode();
    } finally {
      await chunks.return(undefined);
    }
  }

  /** Stops soon after `enough` characters. */
  async function read(enough: number): Promise<string> {
    let text = '';
    for await (const piece of pieces()) {
      text += piece;
      if (text.length > enough) break;
    }
    return text;
  }

  return { firstBytes, head, pieces, read };
}
