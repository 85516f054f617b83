import type { Handlers } from '#contract/channels/channel';
import type { exchangeCalls } from '#contract/channels/exchange';
import type { HandlerContext } from './context';

export const exchangeHandlers: (
  context: HandlerContext,
) => Handlers<typeof exchangeCalls> = () => ({});
