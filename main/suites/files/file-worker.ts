import { serveParent } from '../../runtime/worker-rpc';
import { fileJobs } from './file-jobs';

serveParent(fileJobs);
