import { startData } from './start-data';

/** For what is loaded after the start, and so never has to wait here. */
export const started = await startData;
