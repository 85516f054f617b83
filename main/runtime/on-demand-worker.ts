import type { Remote } from 'comlink';
import type { Worker } from 'node:worker_threads';
import { ProblemError, problemOf } from '#contract/problem';
import { callWorker } from './worker-rpc';

const idleMs = 10_000;

interface Started<Api> {
  worker: Worker;
  api: Remote<Api>;
  /** Rejects if the worker dies, which would otherwise leave its callers waiting. */
  crashed: Promise<never>;
}

/** For slow work: the worker starts with the first job, and gives its memory back when idle. */
export function onDemandWorker<Api>(createWorker: (options: object) => Worker) {
  let started: Started<Api> | undefined;
  let jobs = 0;
  let idleTimer: NodeJS.Timeout | undefined;

  function start(): Started<Api> {
    const worker = createWorker({});
    const crashed = new Promise<never>((_resolve, reject) => {
      worker.once('error', (error) => {
        started = undefined;
        reject(new ProblemError(problemOf(error)));
      });
    });
    return { worker, api: callWorker<Api>(worker), crashed };
  }

  function stop() {
    void started?.worker.terminate();
    started = undefined;
  }

  return async <Value>(job: (api: Remote<Api>) => Promise<Value>): Promise<Value> => {
    clearTimeout(idleTimer);
    started ??= start();
    jobs++;
    try {
      return await Promise.race([job(started.api), started.crashed]);
    } finally {
      if (--jobs === 0) idleTimer = setTimeout(stop, idleMs).unref();
    }
  };
}
