import { serveParent } from '../runtime/worker-rpc';
import { sweepWork } from './sweep-work';

serveParent(sweepWork);
