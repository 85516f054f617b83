import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type { DemoControls, DemoFault, DemoId } from '#contract/demo';
import { createGateway, type GatewayOptions } from './gateway';
import { listen, type ListenOptions } from './http/listen';
import { mountRoutes, route, type Routes } from './http/router';
import { createIdentityProvider, type IdentityOptions } from './identity/identity-provider';
import { KnowledgeBase } from './knowledge-base/knowledge-base';
import { metricRoutes } from './monitoring/metric-routes';
import { livenessRoute, probeRoutes } from './monitoring/probe-routes';
import { traceRoutes } from './monitoring/trace-routes';
import { createStack } from './stack';

export interface DemoServerOptions extends ListenOptions, IdentityOptions, GatewayOptions {
  variant?: DemoId;
  /** A factor on all delays, those of faults too: 1 by default, 0 for none. */
  pace?: number;
}

export type DemoServer = Awaited<ReturnType<typeof startDemoServer>>;

const slowness: Record<DemoId, number> = { demo: 1, 'demo-after': 1.3 };
const jaegerPath = '/select/jaeger';

/** Starts a whole deployment on 127.0.0.1. It needs nothing of Electron. */
export async function startDemoServer(options: DemoServerOptions = {}) {
  const { variant = 'demo', pace = 1 } = options;
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const stack = createStack(new KnowledgeBase(variant), {
    pace: pace * slowness[variant],
    signal: closing.signal,
  });
  const { switches, telemetry, knowledgeBase } = stack;

  const gateway = await listen(options);
  const listeners = [gateway];
  const identity = createIdentityProvider(gateway.origin, options);
  const grafanaToken = `glsa_${randomUUID()}`;
  gateway.serve(createGateway(stack, identity, grafanaToken, options));

  async function serveInternally(routes: Routes, isRunning = () => true): Promise<string> {
    const listener = await listen();
    listeners.push(listener);
    const answer = route(routes);
    listener.serve((request, response) => {
      if (isRunning()) answer(request, response);
      else request.socket.destroy();
    });
    return listener.origin;
  }

  const serviceAddresses: Record<string, string> = {};
  for (const [service, routes] of probeRoutes(telemetry)) {
    serviceAddresses[service] = await serveInternally(routes, () => switches.isRunning(service));
  }
  const tracesOrigin = await serveInternally(mountRoutes(jaegerPath, traceRoutes(telemetry)));

  return {
    origin: gateway.origin,
    issuer: identity.issuer,
    /** By Docker name. */
    serviceAddresses,
    /** What stands before `/api/traces`. */
    tracesAddress: tracesOrigin + jaegerPath,
    /** What stands before `/api/v1/query`. */
    metricsAddress: await serveInternally({ ...livenessRoute, ...metricRoutes(telemetry) }),
    grafanaAddress: `${gateway.origin}/grafana`,
    grafanaToken,
    setFault(fault: DemoFault): void {
      switches.fault = fault;
    },
    setServiceRunning(dockerName: string, running: boolean): void {
      switches.setRunning(dockerName, running);
      if (!switches.isRunning('nginx')) gateway.dropConnections();
    },
    /** Ingests the new fee schedule and retracts the old one, or puts both back as they were. */
    setFeesFixed: (fixed: boolean) => knowledgeBase.setFeesFixed(fixed),
    controls: (): DemoControls => ({ ...switches.controls(), feesFixed: knowledgeBase.feesFixed }),
    /** Makes every refresh token useless. Access tokens last until they expire. */
    endSessions: () => identity.endSessions(),
    async close(): Promise<void> {
      closing.abort();
      await Promise.all(listeners.map((listener) => listener.close()));
    },
  };
}
