import { workerData } from 'node:worker_threads';
import { serveParent } from '../../runtime/worker-rpc';
import { openStore } from './open-store';

serveParent(openStore(workerData as string));
