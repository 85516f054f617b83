import type { Database } from '../sessions/store/database';
import type { Owners } from '../sessions/store/owners';
import { baselines } from './store/baselines';
import { reports } from './store/reports';
import { runs } from './store/runs';
import { suites } from './store/suites';

/** The part of the store that holds suites. */
export const suiteRecords = (database: Database, owners: Owners) => ({
  ...suites(database, owners),
  ...baselines(database),
  ...runs(database, owners),
  ...reports(database, owners),
});
