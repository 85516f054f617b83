import type { Handlers } from '#contract/channels/channel';
import type { suiteCalls } from '#contract/channels/suites';
import type { HandlerContext } from './context';

export const suiteHandlers: (context: HandlerContext) => Handlers<typeof suiteCalls> = () => ({});
