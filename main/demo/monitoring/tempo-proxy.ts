import { Refusal } from '../http/replies';
import type { Routes } from '../http/router';
import type { Telemetry } from './telemetry';
import { findTraces, jaegerTrace, traceRoutes } from './trace-routes';

/** What stands between Grafana and the traces under Compose, with all that it loses. */
export const tempoProxyRoutes = (telemetry: Telemetry): Routes => ({
  ...traceRoutes(telemetry),

  'GET /api/traces/:id': ({ id }) => {
    const trace = jaegerTrace(id, telemetry.spans);
    if (trace.spans.length === 0) throw new Refusal(500, { error: 'HTTP 404: trace not found' });
    return { data: [trace], errors: null };
  },

  'GET /api/traces': ({ query }) => {
    const traces = query.service ? findTraces(telemetry.spans, { ...query, tags: '{}' }) : [];
    const data = traces.map((trace) => ({
      ...trace,
      spans: trace.spans.map((span) => ({
        ...span,
        references: [],
        tags: span.tags.map((tag) => (tag.type === 'string' ? tag : { ...tag, value: '' })),
      })),
    }));
    return { data: data.length > 0 ? data : null };
  },

  'GET /**': () => ({ status: 'ok' }),
});
