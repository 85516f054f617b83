import type { Handlers } from '#contract/channels/channel';
import type { healthCalls } from '#contract/channels/health';
import type { HandlerContext } from './context';

export const healthHandlers: (context: HandlerContext) => Handlers<typeof healthCalls> = () => ({});
