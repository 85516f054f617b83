import type { Handlers } from '#contract/channels/channel';
import type { replayCalls } from '#contract/channels/replay';
import type { HandlerContext } from './context';

export const replayHandlers: (context: HandlerContext) => Handlers<typeof replayCalls> = () => ({});
