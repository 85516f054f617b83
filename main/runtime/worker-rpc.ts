import { expose, transferHandlers, wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { parentPort, type Worker } from 'node:worker_threads';
import { problemOf, ProblemError, type Problem } from '#contract/problem';

// Comlink keeps only an error's message; the operator needs its next step too.
const thrown = transferHandlers.get('throw');
if (thrown) {
  transferHandlers.set('throw', {
    ...thrown,
    serialize: ({ value }: { value: unknown }) => [problemOf(value), []],
    deserialize: (problem: Problem) => {
      throw new ProblemError(problem);
    },
  });
}

/** In a worker: answers calls to `api` from the thread that started it. */
export function serveParent(api: object): void {
  if (parentPort) expose(api, nodeEndpoint(parentPort));
}

export const callWorker = <Api>(worker: Worker): Remote<Api> => wrap<Api>(nodeEndpoint(worker));
