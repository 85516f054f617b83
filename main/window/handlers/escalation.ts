import type { Handlers } from '#contract/channels/channel';
import type { escalationCalls } from '#contract/channels/escalation';
import type { HandlerContext } from './context';

export const escalationHandlers: (
  context: HandlerContext,
) => Handlers<typeof escalationCalls> = () => ({});
