import type { Remote } from 'comlink';
import type { Worker, WorkerOptions } from 'node:worker_threads';
import { callWorker } from '../runtime/worker-rpc';
import type { FolderAccess } from './encryption-mark';
import type { Features, StoreItself } from './open-store';
import type { Stored } from './tables';

export type Store<All extends Features> = Remote<StoreItself> & {
  [Name in keyof All]: Stored<All[Name]>;
};

export interface StoreWorkerData {
  dataFolder: string;
  access: FolderAccess;
}

/** The store lives in a worker: on the main thread, SQLite would falsify arrival times. */
export function startStore<All extends Features>(
  createWorker: (options: WorkerOptions) => Worker,
  workerData: StoreWorkerData,
): Store<All> {
  const execArgv = ['--disable-warning=ExperimentalWarning'];
  // This worker never ends, and when idle it would keep all the young heap that it ever grew.
  const resourceLimits = { maxYoungGenerationSizeMb: 6 };
  const worker = createWorker({ workerData, execArgv, resourceLimits });
  return callWorker<StoreItself>(worker) as Store<All>;
}
