import type { Remote } from 'comlink';
import { once } from 'node:events';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { callWorker } from '../runtime/worker-rpc';
import type { DemoHost } from '#contract/demo-host';
import type { DemoWorkerApi } from './demo-worker';
import createWorker from './demo-worker?nodeWorker';

const says = definePhrases('demoHost', {
  closed: 'The demo has been closed.',
  crashed: 'The demo has stopped: {error}.',
  restart: 'Restart the console.',
});

function launch() {
  // Keeps whatever its libraries print out of the command line's output.
  const worker = createWorker({ stdout: true, stderr: true });
  const ended = once(worker, 'exit').then(
    () => says.closed,
    (error: unknown) => says.crashed({ error: String(error) }),
  );
  return { worker, api: callWorker<DemoWorkerApi>(worker), ended };
}

/** Runs the demos in one worker thread, so that serving them cannot falsify arrival times. */
export function createDemoHost(): DemoHost {
  let running: ReturnType<typeof launch> | undefined;

  function call<Result>(method: (api: Remote<DemoWorkerApi>) => Promise<Result>): Promise<Result> {
    const { api, ended } = (running ??= launch());
    const stopped = ended.then((message) => refuse('demo-stopped', message, says.restart));
    return Promise.race([method(api), stopped]);
  }

  return {
    start: (id) => call((api) => api.start(id)),
    visitSignInPage: (id, url) => call((api) => api.visitSignInPage(id, url)),
    setFault: (id, fault) => call((api) => api.setFault(id, fault)),
    setServiceRunning: (id, service, on) => call((api) => api.setServiceRunning(id, service, on)),
    setFeesFixed: (id, fixed) => call((api) => api.setFeesFixed(id, fixed)),
    controls: (id) => call((api) => api.controls(id)),
    async stop() {
      const worker = running?.worker;
      running = undefined;
      await worker?.terminate();
    },
  };
}
