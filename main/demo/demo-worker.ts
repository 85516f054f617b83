import { demoNames, type DemoId } from '#contract/demo';
import { deploymentSchema } from '#contract/deployment';
import { serveParent } from '../runtime/worker-rpc';
import type { DemoHost } from '#contract/demo-host';
import { chosenPace } from './pace';
import { startDemoServer, type DemoServer } from './demo-server';
import { appClientId } from './identity/realm';
import { visitSignInPage } from './sign-in-visitor';

export type DemoWorkerApi = Omit<DemoHost, 'stop'>;

const servers: Partial<Record<DemoId, Promise<DemoServer>>> = {};
const serverOf = (id: DemoId) =>
  (servers[id] ??= startDemoServer({ variant: id, pace: chosenPace(), history: 'month' }));

serveParent({
  async start(id) {
    const { origin, issuer, serviceAddresses, tracesAddress, metricsAddress } = await serverOf(id);
    const services = Object.fromEntries(
      Object.entries(serviceAddresses).map(([name, address]) => [name, { address }]),
    );
    return deploymentSchema.parse({
      id,
      name: demoNames[id],
      address: origin,
      route: 'backend',
      signIn: { issuer, clientId: appClientId },
      monitoring: { services, tracesAddress, metricsAddress },
    });
  },
  visitSignInPage: (_id, authorizationUrl) => visitSignInPage(authorizationUrl),
  setFault: async (id, fault) => (await serverOf(id)).setFault(fault),
  setServiceRunning: async (id, service, running) =>
    (await serverOf(id)).setServiceRunning(service, running),
  setFeesFixed: async (id, fixed) => (await serverOf(id)).setFeesFixed(fixed),
  controls: async (id) => (await serverOf(id)).controls(),
} satisfies DemoWorkerApi);
