import { join } from 'node:path';
import { onDemandWorker } from '../runtime/on-demand-worker';
import type { FolderAccess } from '../storage/encryption-mark';
import { guardedReader, type Read } from './guarded-reader';
import type { IndexQueries } from './index/document-index';
import createIndexWorker from './index/index-worker?nodeWorker';
import type { Workers } from './knowledge-base';
import createReaderWorker from './reader-worker?nodeWorker';
import { formatOf } from './reading/formats';

/** They share the work by format, since readers that share it evenly each compile every library. */
function twoReaders(): Read {
  const readPdf = guardedReader(createReaderWorker);
  const readOther = guardedReader(createReaderWorker);
  return (content, signal) =>
    (formatOf(content.name, content.mimeType) === 'pdf' ? readPdf : readOther)(content, signal);
}

/** None starts before it is needed. */
export const documentWorkers = (dataFolder: string, access: FolderAccess): Workers => ({
  inIndex: onDemandWorker<IndexQueries>(() =>
    createIndexWorker({
      workerData: { path: join(dataFolder, 'documents.db'), access },
      execArgv: ['--disable-warning=ExperimentalWarning'],
    }),
  ),
  readInTurn: twoReaders(),
  readAtOnce: guardedReader(createReaderWorker),
});
