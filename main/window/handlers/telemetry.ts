import type { Handlers } from '#contract/channels/channel';
import type { telemetryCalls } from '#contract/channels/telemetry';
import type { HandlerContext } from './context';

export const telemetryHandlers: (context: HandlerContext) => Handlers<typeof telemetryCalls> = () => ({});
