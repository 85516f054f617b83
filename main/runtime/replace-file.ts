import writeFileAtomic from 'write-file-atomic';

/** A scanner, the search indexer or a reader lets go within moments. Excel does not. */
const pausesMs = [10, 30, 100, 300];

const pause = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** Windows renames nothing over a file that is open, and reports that as a lack of permission. */
const isHeldOpen = ({ code = '', syscall }: NodeJS.ErrnoException) =>
  process.platform === 'win32' && syscall === 'rename' && ['EPERM', 'EBUSY'].includes(code);

/** Writes a file that only its owner can read. An older one stays whole until the new one is. */
export function replaceFile(path: string, content: string | Buffer): void {
  for (let attempt = 0; ; attempt++) {
    try {
      writeFileAtomic.sync(path, content, { mode: 0o600 });
      return;
    } catch (error) {
      if (!isHeldOpen(error as NodeJS.ErrnoException)) throw error;
      const ms = pausesMs[attempt];
      if (ms === undefined) throw Object.assign(error as Error, { code: 'EBUSY' });
      pause(ms);
    }
  }
}
