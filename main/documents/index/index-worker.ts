import { workerData } from 'node:worker_threads';
import { serveParent } from '../../runtime/worker-rpc';
import { documentIndex } from './document-index';

serveParent(documentIndex(workerData as string));
