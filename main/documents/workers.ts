import { join } from 'node:path';
import { onDemandWorker } from '../runtime/on-demand-worker';
import type { FolderAccess } from '../storage/encryption-mark';
import { guardedReader } from './guarded-reader';
import type { IndexQueries } from './index/document-index';
import createIndexWorker from './index/index-worker?nodeWorker';
import type { Workers } from './knowledge-base';
import createReaderWorker from './reader-worker?nodeWorker';

/** None starts before it is needed. */
export const documentWorkers = (dataFolder: string, access: FolderAccess): Workers => ({
  inIndex: onDemandWorker<IndexQueries>(() =>
    createIndexWorker({
      workerData: { path: join(dataFolder, 'documents.db'), access },
      execArgv: ['--disable-warning=ExperimentalWarning'],
    }),
  ),
  readInTurn: guardedReader(createReaderWorker),
  readAtOnce: guardedReader(createReaderWorker),
});
