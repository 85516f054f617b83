import { limits } from '#contract/limits';

const LF = 10;
const CR = 13;

export type SizeLimit = 'frame' | 'reply';

/**
 * Counts a reply's bytes against the limits. The parser's own limit counts characters and
 * depends on how reads were split; this one trips at the same byte every time.
 */
export class SizeGauge {
  private replyBytes = 0;
  private frameBytes = 0;
  private lastByte = 0;

  /** How many more bytes may come before a limit is passed. */
  get room(): number {
    return Math.min(limits.replyBytes - this.replyBytes, limits.frameBytes - this.frameBytes);
  }

  get nearestLimit(): SizeLimit {
    return this.replyBytes < limits.replyBytes ? 'frame' : 'reply';
  }

  add(bytes: Uint8Array, framed: boolean): void {
    this.replyBytes += bytes.length;
    this.frameBytes = framed ? this.openFrameAfter(bytes) : 0;
    this.lastByte = bytes[bytes.length - 1] ?? this.lastByte;
  }

  private openFrameAfter(bytes: Uint8Array): number {
    for (let index = bytes.length - 1; index >= 0; index--) {
      const byte = bytes[index];
      if (byte !== LF && byte !== CR) continue;
      const before = index > 0 ? bytes[index - 1] : this.lastByte;
      const endsBlankLine = before === LF || (before === CR && byte === CR);
      if (endsBlankLine) return bytes.length - 1 - index;
    }
    return this.frameBytes + bytes.length;
  }
}
