import { defineTables, type Stored } from '../../storage/tables';
import { baselines } from './baselines';
import format1 from './migrations/001.sql?raw';
import { reports } from './reports';
import { runs } from './runs';
import { suites } from './suites';

export const suiteTables = defineTables({
  migrations: { 1: format1 },
  open: (database, locks) => ({
    ...suites(database, locks),
    ...baselines(database),
    ...runs(database, locks),
    ...reports(database, locks),
  }),
});

export type SuiteStore = Stored<typeof suiteTables>;
