import type { Remote } from 'comlink';
import { callWorker } from '../runtime/worker-rpc';
import type { StoreApi } from './store/open-store';
import createStoreWorker from './store/store-worker?nodeWorker';

/** The store, in a worker: on the main thread, SQLite would falsify arrival times. */
export type Store = Remote<StoreApi>;

export const startStore = (dataFolder: string): Store =>
  callWorker<StoreApi>(
    createStoreWorker({
      workerData: dataFolder,
      execArgv: ['--disable-warning=ExperimentalWarning'],
    }),
  );
