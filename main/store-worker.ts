import { workerData } from 'node:worker_threads';
import { serveParent } from './runtime/worker-rpc';
import { openStore } from './storage/open-store';
import { storedFeatures } from './stored-features';

serveParent(openStore(workerData as string, storedFeatures));
