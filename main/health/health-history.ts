import type { Database } from '../sessions/store/database';

export const healthHistory: (database: Database) => object = () => ({});
