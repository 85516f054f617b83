import { defineTables, type Stored } from '../../storage/tables';
import { ledger } from './ledger';
import format2 from './migrations/002.sql?raw';

export const pacingTables = defineTables({ migrations: { 2: format2 }, open: ledger });

export type PacingStore = Stored<typeof pacingTables>;
