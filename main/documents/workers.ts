import { join } from 'node:path';
import { onDemandWorker } from '../runtime/on-demand-worker';
import { guardedReader } from './guarded-reader';
import type { IndexQueries } from './index/document-index';
import createIndexWorker from './index/index-worker?nodeWorker';
import type { Workers } from './knowledge-base';
import createReaderWorker from './reader-worker?nodeWorker';

/** None starts before it is needed. */
export const documentWorkers = (dataFolder: string): Workers => ({
  inIndex: onDemandWorker<IndexQueries>(() =>
    createIndexWorker({
      workerData: join(dataFolder, 'documents.db'),
      execArgv: ['--disable-warning=ExperimentalWarning'],
    }),
  ),
  readInTurn: guardedReader(createReaderWorker),
  readAtOnce: guardedReader(createReaderWorker),
});
