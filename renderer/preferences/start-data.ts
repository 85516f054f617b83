import { call } from '../bridge';

/** Imported before all else: main loads its core on this call, while the page loads its modules. */
export const startData = call('app.start');
