import type { Handlers } from '#contract/channels/channel';
import type { coreCalls } from '#contract/channels/index';
import { appHandlers } from './app';
import { caseHandlers } from './cases';
import { causeHandlers } from './causes';
import { connectionCheckHandlers } from './connection-check';
import type { HandlerContext } from './context';
import { demoHandlers } from './demo';
import { deploymentHandlers } from './deployments';
import { documentHandlers } from './documents';
import { escalationHandlers } from './escalation';
import { importHandlers } from './importing';
import { healthHandlers } from './health';
import { logHandlers } from './logs';
import { protectionHandlers } from './protection';
import { queryHandlers } from './queries';
import { replayHandlers } from './replay';
import { sessionHandlers } from './sessions';
import { suiteHandlers } from './suites';
import { supportHandlers } from './support';
import { sweepHandlers } from './sweep';
import { telemetryHandlers } from './telemetry';
import { turnHandlers } from './turns';

export const allHandlers = (context: HandlerContext): Handlers<typeof coreCalls> => ({
  ...appHandlers(context),
  ...caseHandlers(context),
  ...causeHandlers(context),
  ...connectionCheckHandlers(context),
  ...demoHandlers(context),
  ...deploymentHandlers(context),
  ...documentHandlers(context),
  ...escalationHandlers(context),
  ...importHandlers(context),
  ...healthHandlers(context),
  ...logHandlers(context),
  ...protectionHandlers(context),
  ...queryHandlers(context),
  ...replayHandlers(context),
  ...suiteHandlers(context),
  ...sessionHandlers(context),
  ...supportHandlers(context),
  ...sweepHandlers(context),
  ...telemetryHandlers(context),
  ...turnHandlers(context),
});
