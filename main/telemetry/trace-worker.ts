import { serveParent } from '../runtime/worker-rpc';
import { maskCredentials } from './mask-credentials';

const api = { maskCredentials };
export type TraceWorkerApi = typeof api;

serveParent(api);
