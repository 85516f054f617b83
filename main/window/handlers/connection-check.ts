import type { Handlers } from '#contract/channels/channel';
import type { connectionCheckCalls } from '#contract/channels/connection-check';
import type { HandlerContext } from './context';

export const connectionCheckHandlers: (context: HandlerContext) => Handlers<typeof connectionCheckCalls> = () => ({});
