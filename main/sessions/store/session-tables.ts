import { defineTables, type Stored } from '../../storage/tables';
import { deletion, sessionErasure } from './erasure';
import { countWithoutUserId, sessionHoldings } from './holdings';
import { listing } from './listing';
import format1 from './migrations/001.sql?raw';
import format2 from './migrations/002.sql?raw';
import { newestOutdatedTurn, rebuildTurns } from './rebuild';
import { records } from './records';

export const sessionTables = defineTables({
  migrations: { 1: format1, 2: format2 },
  open: (database, locks) => ({
    ...records(database, locks),
    ...listing(database),
    ...deletion(database, locks),
    /** Whether some turns still have the labels, findings and search text of an older analysis. */
    isRebuilding: () => newestOutdatedTurn(database) !== undefined,
    countWithoutUserId: () => countWithoutUserId(database),
  }),
  rebuild: rebuildTurns,
  holdings: sessionHoldings,
  erasure: sessionErasure,
});

export type SessionStore = Stored<typeof sessionTables>;
