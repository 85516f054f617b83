import type { Handlers } from '#contract/channels/channel';
import type { demoCalls } from '#contract/channels/demo';
import type { HandlerContext } from './context';

export const demoHandlers = ({
  core: { demos, documents },
}: HandlerContext): Handlers<typeof demoCalls> => ({
  'demo.controls': (id) => demos.controls(id),
  'demo.setFault': ({ id, fault }) => demos.setFault(id, fault),
  'demo.setFeesFixed': async ({ id, fixed }) => {
    await demos.setFeesFixed(id, fixed);
    void (await documents.ofDeployment(id)).startUpdate();
  },
  'demo.setServiceRunning': ({ id, service, running }) =>
    demos.setServiceRunning(id, service, running),
});
