import type { Handlers } from '#contract/channels/channel';
import type { demoCalls } from '#contract/channels/demo';
import type { HandlerContext } from './context';

export const demoHandlers = ({ core: { demos } }: HandlerContext): Handlers<typeof demoCalls> => ({
  'demo.controls': (id) => demos.controls(id),
  'demo.setFault': ({ id, fault }) => demos.setFault(id, fault),
  'demo.setFeesFixed': ({ id, fixed }) => demos.setFeesFixed(id, fixed),
  'demo.setServiceRunning': ({ id, service, running }) =>
    demos.setServiceRunning(id, service, running),
});
