import { once } from 'es-toolkit';
import type { RequestListener } from 'node:http';
import { chatRoutes } from './backend/chat-routes';
import { createGuard } from './backend/guard';
import { queryRoutes } from './backend/query-routes';
import type { StoredQuery } from './backend/stored-query';
import { directRoute, type Admission } from './chatqna/direct-route';
import { inventPast, type PastOptions } from './citizens/past';
import { userRoutes } from './citizens/people';
import { badGateway, send } from './http/replies';
import { describeRequest, mapRoutes, route, type Routes, type SeenRequest } from './http/router';
import type { IdentityProvider } from './identity/identity-provider';
import { appClientId, realmPath } from './identity/realm';
import { categoryRoutes } from './knowledge-base/category-routes';
import { conceptRoutes } from './knowledge-base/concept-routes';
import { fileRoutes } from './knowledge-base/file-routes';
import { grafanaRoutes } from './monitoring/grafana-routes';
import { logRoutes } from './monitoring/log-routes';
import type { Stack } from './stack';
import type { ServiceName } from './switchboard';

export interface GatewayOptions extends PastOptions {
  /** The clients whose tokens ChatQnA accepts: only `genie-app` by default. */
  allowedClients?: string[];
  /** Told of every request that gets through the gateway's port. */
  onRequest?: (request: SeenRequest) => void;
}

const webPage =
  '<!doctype html><html lang="en"><title>GENIE.AI demo</title><p>This is the demo deployment of GENIE Console.</p></html>';

/** All that a desktop reaches on a deployment's public port. */
export function createGateway(
  stack: Stack,
  identity: IdentityProvider,
  grafanaToken: string,
  { allowedClients = [appClientId], onRequest, history }: GatewayOptions,
): RequestListener {
  const { switches, telemetry, knowledgeBase } = stack;
  const guard = createGuard(stack, identity);
  const queries: StoredQuery[] = [];
  const startedAt = Date.now();
  const past = once(() =>
    inventPast(knowledgeBase.variant, identity.issuer, startedAt, { history }),
  );
  const admits: Admission = ({ clientId }) =>
    allowedClients.includes(clientId) && switches.fault !== 'only-keep-alives';

  const servedBy = (service: ServiceName, routes: Routes) =>
    mapRoutes(routes, (handler) => (call) => {
      if (!switches.isRunning(service)) throw badGateway();
      return handler(call);
    });

  const answer = route(
    {
      ...servedBy('backend', {
        ...chatRoutes(stack, guard, admits, queries),
        ...queryRoutes(guard, async () => [...queries, ...(await past()).queries]),
        ...logRoutes(guard, telemetry.logs, async () => (await past()).logs),
        ...userRoutes(guard),
        ...categoryRoutes(stack, guard),
        'GET /api/health': () => ({
          status: 'ok',
          serverTime: new Date().toISOString(),
          uptime: `${telemetry.uptimeSeconds()} seconds`,
        }),
      }),
      ...servedBy('document-repository', fileRoutes(stack, guard)),
      ...servedBy('chatqna-xeon-backend-server', directRoute(stack, identity, admits)),
      ...conceptRoutes(stack, guard),
      ...grafanaRoutes(telemetry, grafanaToken),
      'ANY /**': ({ response }) =>
        void response.writeHead(200, { 'content-type': 'text/html' }).end(webPage),
    },
    onRequest,
  );

  return (request, response) => {
    if (!switches.isRunning('nginx')) {
      request.socket.destroy();
    } else if (request.url?.startsWith(`${realmPath}/`)) {
      onRequest?.(describeRequest(request));
      if (switches.isRunning('keycloak')) identity.handle(request, response);
      else send(response, badGateway().body, 502);
    } else {
      if (request.url?.startsWith('/api/')) response.setHeader('x-kong-proxy-latency', '0');
      answer(request, response);
    }
  };
}
