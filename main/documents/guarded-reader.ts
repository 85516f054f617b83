import type { Remote } from 'comlink';
import { Mutex } from 'es-toolkit';
import type { Worker, WorkerOptions } from 'node:worker_threads';
import { limits } from '#contract/limits';
import { callWorker } from '../runtime/worker-rpc';
import type { IndexReading, readForIndex } from './read-for-index';
import type { DocumentContent } from './reading/read-document';
import { unread } from './reading/unread';

export type Read = (content: DocumentContent, signal: AbortSignal) => Promise<IndexReading>;

const idleMs = 10_000;
const watchEveryMs = 100;

/**
 * Reads one document at a time in a worker, which is ended if a file takes too much time or memory.
 * The heap's own limit does not count buffers, so the memory is watched from outside too.
 */
export function guardedReader(createWorker: (options: WorkerOptions) => Worker): Read {
  const turn = new Mutex();
  let started: { worker: Worker; api: Remote<{ readForIndex: typeof readForIndex }> } | undefined;
  let idleTimer: NodeJS.Timeout | undefined;

  function start() {
    const maxOldGenerationSizeMb = (limits.readingMemoryBytes / 2 ** 20) * 1.5;
    const worker = createWorker({ resourceLimits: { maxOldGenerationSizeMb }, stdout: true });
    // What a library prints must not reach a command's output.
    worker.stdout.resume();
    worker.on('error', () => started?.worker === worker && stop());
    return { worker, api: callWorker<{ readForIndex: typeof readForIndex }>(worker) };
  }

  function stop() {
    void started?.worker.terminate();
    started = undefined;
  }

  async function watched(content: DocumentContent, signal: AbortSignal): Promise<IndexReading> {
    const { worker, api } = (started ??= start());
    const { promise: cutShort, resolve, reject } = Promise.withResolvers<IndexReading>();
    const giveUp = (why: keyof typeof unread) => {
      stop();
      resolve({ unread: unread[why] });
    };
    const onError = (error: NodeJS.ErrnoException) =>
      error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? giveUp('memory') : reject(error);
    const onAbort = () => {
      stop();
      reject(signal.reason);
    };
    let checks = 0;
    const watch = setInterval(() => {
      // Checks are counted in place of the clock, which runs on while a laptop sleeps.
      if (++checks * watchEveryMs > limits.readingSeconds * 1000) giveUp('time');
      worker.getHeapStatistics().then(
        ({ used_heap_size: heap, external_memory: buffers }) => {
          if (started?.worker === worker && heap + buffers > limits.readingMemoryBytes)
            giveUp('memory');
        },
        () => undefined,
      );
    }, watchEveryMs);
    worker.once('error', onError);
    signal.addEventListener('abort', onAbort);
    try {
      return await Promise.race([api.readForIndex(content), cutShort]);
    } finally {
      clearInterval(watch);
      worker.off('error', onError);
      signal.removeEventListener('abort', onAbort);
    }
  }

  return async (content, signal) => {
    await turn.acquire();
    clearTimeout(idleTimer);
    try {
      signal.throwIfAborted();
      return await watched(content, signal);
    } finally {
      idleTimer = setTimeout(stop, idleMs).unref();
      turn.release();
    }
  };
}
