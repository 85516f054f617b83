import type { Remote } from 'comlink';
import { sumBy } from 'es-toolkit';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { StoredData } from '#contract/protection';
import type { Library } from '../sessions/library';
import type { StoreItself } from '../storage/open-store';

const bytesOf = (path: string) =>
  sumBy([path, `${path}-wal`], (file) => statSync(file, { throwIfNoEntry: false })?.size ?? 0);

interface Parts {
  dataFolder: string;
  store: Remote<StoreItself>;
  library: Library;
}

/** What is stored, how much, and for how long. */
export async function storedData({ dataFolder, store, library }: Parts): Promise<StoredData> {
  await library.refuseIfUnopened();
  return {
    holdings: await store.holdings(library.retentionDays()),
    sessionsBytes: bytesOf(join(dataFolder, 'sessions.db')),
    documentsBytes: bytesOf(join(dataFolder, 'documents.db')),
  };
}
