import type { Trace } from '#contract/telemetry';
import { onDemandWorker } from '../runtime/on-demand-worker';
import type { TraceWorkerApi } from './trace-worker';
import createWorker from './trace-worker?nodeWorker';

const inWorker = onDemandWorker<TraceWorkerApi>(createWorker);

export const maskCredentials = (trace: Trace) => inWorker((api) => api.maskCredentials(trace));
