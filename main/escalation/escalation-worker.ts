import { serveParent } from '../runtime/worker-rpc';
import { escalationApi } from './escalate';

serveParent(escalationApi);
