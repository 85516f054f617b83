import { defineTables, type Stored } from '../../storage/tables';
import { baselines } from './baselines';
import { suiteErasure } from './erasure';
import { rebuildObservations } from './held-answers';
import { suiteHoldings } from './holdings';
import format1 from './migrations/001.sql?raw';
import format2 from './migrations/002.sql?raw';
import { questions } from './questions';
import { reports } from './reports';
import { runs } from './runs';
import { suites } from './suites';

export const suiteTables = defineTables({
  migrations: { 1: format1, 2: format2 },
  open: (database, locks) => ({
    ...suites(database, locks),
    ...questions(database),
    ...baselines(database),
    ...runs(database, locks),
    ...reports(database),
  }),
  rebuild: rebuildObservations,
  holdings: suiteHoldings,
  erasure: suiteErasure,
});

export type SuiteStore = Stored<typeof suiteTables>;
