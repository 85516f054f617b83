import { serveParent } from '../runtime/worker-rpc';
import { readForIndex } from './read-for-index';

serveParent({ readForIndex });
