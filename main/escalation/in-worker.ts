import { onDemandWorker } from '../runtime/on-demand-worker';
import type { escalationApi } from './escalate';
import createWorker from './escalation-worker?nodeWorker';

export const inEscalationWorker = onDemandWorker<typeof escalationApi>(createWorker);
