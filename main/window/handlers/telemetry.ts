import type { Handlers } from '#contract/channels/channel';
import type { telemetryCalls } from '#contract/channels/telemetry';
import { connectTelemetry, telemetrySettings } from '../../telemetry/connect-telemetry';
import { openDatasource } from '../../telemetry/datasource';
import { maskCredentials } from '../../telemetry/mask-in-worker';
import { fetchMetrics } from '../../telemetry/metrics';
import { lookUpTrace, savedTrace } from '../../telemetry/turn-trace';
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
