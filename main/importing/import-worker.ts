import { serveParent } from '../runtime/worker-rpc';
import { importBytes, importFile } from './read-import';

const api = { importBytes, importFile };
export type ImportApi = typeof api;

serveParent(api);
