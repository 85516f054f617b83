import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Moment, Read } from '#contract/recording';

export type PackedReads = Record<'arrivals' | 'bytes', Uint8Array>;

export const packReads = (reads: readonly Read[]): PackedReads => ({
  arrivals: deflateRawSync(JSON.stringify(reads.map((read) => [read.atMs, read.bytes.length]))),
  bytes: deflateRawSync(Buffer.concat(reads.map((read) => read.bytes))),
});

export function unpackReads(packed: PackedReads): Read[] {
  const arrivals = JSON.parse(inflateRawSync(packed.arrivals).toString()) as [Moment, number][];
  const bytes = new Uint8Array(inflateRawSync(packed.bytes));
  let offset = 0;
  return arrivals.map(([atMs, length]) => ({
    atMs,
    bytes: bytes.subarray(offset, (offset += length)),
  }));
}
