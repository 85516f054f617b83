import type { Handlers } from '#contract/channels/channel';
import type { telemetryCalls } from '#contract/channels/telemetry';
import type { Trace } from '#contract/telemetry';
import { connectTelemetry, telemetrySettings } from '../../health/telemetry/connect-telemetry';
import { openDatasource } from '../../health/telemetry/datasource';
import { fetchMetrics } from '../../health/telemetry/metrics';
import type { TraceWorkerApi } from '../../health/telemetry/trace-worker';
import createTraceWorker from '../../health/telemetry/trace-worker?nodeWorker';
import { lookUpTrace, savedTrace } from '../../health/telemetry/turn-trace';
import { onDemandWorker } from '../../runtime/on-demand-worker';
import type { HandlerContext } from './context';

const inWorker = onDemandWorker<TraceWorkerApi>(createTraceWorker);
const maskCredentials = (trace: Trace) => inWorker((api) => api.maskCredentials(trace));

export const telemetryHandlers = ({ core }: HandlerContext): Handlers<typeof telemetryCalls> => ({
  'telemetry.settings': (deploymentId) => telemetrySettings(core, deploymentId),
  'telemetry.connect': (connecting) => connectTelemetry(core, connecting),
  'telemetry.metrics': async ({ deploymentId, range }) => {
    const source = await openDatasource(core, deploymentId, 'metrics');
    return source && fetchMetrics(source, range);
  },
  'telemetry.savedTrace': (turnId) => savedTrace(core, turnId),
  'telemetry.lookUpTrace': (turnId) => lookUpTrace({ ...core, maskCredentials }, turnId),
});
