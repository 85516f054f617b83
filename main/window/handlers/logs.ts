import type { Handlers } from '#contract/channels/channel';
import type { logCalls } from '#contract/channels/logs';
import { lookUpLogs } from '../../logs/turn-logs';
import type { HandlerContext } from './context';

export const logHandlers = ({ core }: HandlerContext): Handlers<typeof logCalls> => ({
  'logs.ofTurn': ({ turnId, again }) => lookUpLogs(core, turnId, again),
});
