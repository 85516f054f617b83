import { defineTables, type Stored } from '../../storage/tables';
import { batchLedger } from './batch-ledger';
import { erasure } from './erasure';
import { library } from './library';
import format1 from './migrations/001.sql?raw';
import { records } from './records';

export const sessionTables = defineTables({
  migrations: { 1: format1 },
  open: (database, locks) => ({
    ...records(database, locks),
    ...library(database),
    ...erasure(database),
    ...batchLedger(database, locks),
  }),
});

export type SessionStore = Stored<typeof sessionTables>;
