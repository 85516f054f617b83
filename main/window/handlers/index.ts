import type { Handlers } from '#contract/channels/channel';
import type { calls } from '#contract/channels/index';
import { appHandlers } from './app';
import type { HandlerContext } from './context';
import { demoHandlers } from './demo';
import { deploymentHandlers } from './deployments';
import { sessionHandlers } from './sessions';
import { turnHandlers } from './turns';

export const allHandlers = (context: HandlerContext): Handlers<typeof calls> => ({
  ...appHandlers(context),
  ...demoHandlers(context),
  ...deploymentHandlers(context),
  ...sessionHandlers(context),
  ...turnHandlers(context),
});
