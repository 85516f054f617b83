import { workerData } from 'node:worker_threads';
import { serveParent } from './runtime/worker-rpc';
import { openStore } from './storage/open-store';
import type { StoreWorkerData } from './storage/start-store';
import { storedFeatures } from './stored-features';

const { dataFolder, access } = workerData as StoreWorkerData;
serveParent(openStore(dataFolder, storedFeatures, access));
