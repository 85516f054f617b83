import { Refusal } from '../http/replies';
import { mapRoutes, mountRoutes, type Routes } from '../http/router';
import { metricRoutes } from './metric-routes';
import type { Telemetry } from './telemetry';
import { tempoProxyRoutes } from './tempo-proxy';

const proxy = '/grafana/api/datasources/proxy/uid';

/** Grafana takes its own service-account token, never Keycloak's. */
export function grafanaRoutes(telemetry: Telemetry, token: string): Routes {
  const datasources = {
    ...mountRoutes(`${proxy}/victoriatraces`, tempoProxyRoutes(telemetry)),
    ...mountRoutes(`${proxy}/victoriametrics`, metricRoutes(telemetry)),
  };
  return {
    'GET /grafana/api/health': () => ({ database: 'ok', version: '12.4.0' }),
    ...mapRoutes(datasources, (handler) => (call) => {
      if (call.request.headers.authorization === `Bearer ${token}`) return handler(call);
      throw new Refusal(401, { message: 'Unauthorized' });
    }),
  };
}
