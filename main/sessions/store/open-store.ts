import { join } from 'node:path';
import type { Problem } from '#contract/problem';
import { healthHistory } from '../../health/health-history';
import { suiteRecords } from '../../suites/suite-records';
import { batchLedger } from './batch-ledger';
import type { Database } from './database';
import { erasure } from './erasure';
import { library } from './library';
import { inMemory, openDatabase } from './open-database';
import { Owners } from './owners';
import { records } from './records';
import { storeProblem } from './store-problems';

/** Where the file cannot be used, the store lives in memory for this run, and says why. */
export function openStore(dataFolder: string) {
  try {
    const database = openDatabase(join(dataFolder, 'sessions.db'));
    return storeOver(database, new Owners(join(dataFolder, 'owners')), null);
  } catch (error) {
    return storeOver(openDatabase(inMemory), new Owners(null), storeProblem(error));
  }
}

export type StoreApi = ReturnType<typeof openStore>;

function storeOver(database: Database, owners: Owners, problem: Problem | null) {
  return {
    ...records(database, owners),
    ...library(database),
    ...erasure(database),
    ...batchLedger(database, owners),
    ...healthHistory(database),
    ...suiteRecords(database, owners),
    openingProblem: () => problem,
    close(): void {
      owners.close();
      database.close();
    },
  };
}
