import { defineTables, type Stored } from '../../storage/tables';
import { healthHistory } from './health-history';
import format1 from './migrations/001.sql?raw';

export const healthTables = defineTables({ migrations: { 1: format1 }, open: healthHistory });

export type HealthStore = Stored<typeof healthTables>;
