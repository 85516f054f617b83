import { defineTables, type Stored } from '../../storage/tables';
import { answers } from './answers';
import format2 from './migrations/002.sql?raw';
import { readings } from './readings';
import { rebuildDigests, sweepErasure, sweepHoldings } from './upkeep';

export const sweepTables = defineTables({
  migrations: { 2: format2 },
  open: (database) => ({ ...readings(database), ...answers(database) }),
  rebuild: rebuildDigests,
  holdings: sweepHoldings,
  erasure: sweepErasure,
});

export type SweepStore = Stored<typeof sweepTables>;
