import { accessTables } from './access-log/store/access-tables';
import { caseTables } from './cases/store/case-tables';
import { healthTables } from './health/store/health-tables';
import { pacingTables } from './pacing/store/pacing-tables';
import { sessionTables } from './sessions/store/session-tables';
import { suiteTables } from './suites/store/suite-tables';
import { sweepTables } from './sweep/store/sweep-tables';

/** Every feature that keeps tables, each after those whose tables it refers to. */
export const storedFeatures = {
  sessions: sessionTables,
  pacing: pacingTables,
  health: healthTables,
  suites: suiteTables,
  sweep: sweepTables,
  cases: caseTables,
  access: accessTables,
};
