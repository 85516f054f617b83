import type { Database } from '../sessions/store/database';

export const suiteRecords: (database: Database) => object = () => ({});
