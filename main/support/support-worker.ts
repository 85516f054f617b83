import { serveParent } from '../runtime/worker-rpc';
import { matchItems } from './match-items';

const api = { matchItems };
export type SupportWorkerApi = typeof api;

serveParent(api);
