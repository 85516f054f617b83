import type { Handlers } from '#contract/channels/channel';
import type { telemetryCalls } from '#contract/channels/telemetry';
import { connectTelemetry, telemetrySettings } from '../../health/telemetry/connect-telemetry';
import { openDatasource } from '../../health/telemetry/datasource';
import { maskCredentials } from '../../health/telemetry/mask-in-worker';
import { fetchMetrics } from '../../health/telemetry/metrics';
import { lookUpTrace, savedTrace } from '../../health/telemetry/turn-trace';
import type { HandlerContext } from './context';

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
