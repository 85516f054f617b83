import { onDemandWorker } from '../runtime/on-demand-worker';
import type { SweepWork } from './sweep-work';
import createWorker from './sweep-worker?nodeWorker';

export const inSweepWorker = onDemandWorker<SweepWork>(createWorker);
