import { workerData } from 'node:worker_threads';
import { serveParent } from '../../runtime/worker-rpc';
import type { FolderAccess } from '../../storage/encryption-mark';
import { documentIndex } from './document-index';

const { path, access } = workerData as { path: string; access: FolderAccess };
serveParent(documentIndex(path, access));
