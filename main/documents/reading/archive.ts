// The build for Node declares `require`, which the bundler declares too.
import { unzipSync } from 'fflate/browser';
import { limits } from '#contract/limits';
import { unread, UnreadError } from './unread';

/**
 * Refuses a zip archive, without unpacking it, if it says that it expands too far.
 * One that lies about its size meets the reader's memory limit instead.
 */
export function checkExpansion(bytes: Uint8Array): void {
  let expanded = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      expanded += originalSize;
      return false;
    },
  });
  if (expanded > limits.expandedDocumentBytes) throw new UnreadError(unread.expands);
}
