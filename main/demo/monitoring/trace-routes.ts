import { z } from 'zod';
import { Refusal } from '../http/replies';
import type { Routes } from '../http/router';
import type { FinishedSpan } from './span';
import type { Telemetry } from './telemetry';

const searchSchema = z.object({
  service: z.string(),
  operation: z.string().optional(),
  tags: z
    .string()
    .default('{}')
    .transform((json): unknown => JSON.parse(json))
    .pipe(z.record(z.string(), z.string())),
  start: z.coerce.number().default(0),
  end: z.coerce.number().default(Infinity),
  limit: z.coerce.number().default(20),
});

const failure = (code: number, msg: string) =>
  new Refusal(code, { data: null, errors: [{ code, msg }] });

function parseSearch(query: unknown) {
  try {
    return searchSchema.parse(query);
  } catch {
    throw failure(400, 'a search needs a service, and its tags as a JSON object');
  }
}

function tagType(value: string | number | boolean): string {
  if (typeof value === 'number') return Number.isInteger(value) ? 'int64' : 'float64';
  return typeof value === 'boolean' ? 'bool' : 'string';
}

export function jaegerTrace(traceID: string, all: FinishedSpan[]) {
  const spans = all.filter(({ traceId }) => traceId === traceID).sort((a, b) => a.start - b.start);
  const services = [...new Set(spans.map(({ service }) => service))];
  const processIdOf = (service: string) => `p${services.indexOf(service) + 1}`;
  return {
    traceID,
    spans: spans.map((span) => ({
      traceID,
      spanID: span.id,
      operationName: span.name,
      references: span.parentId ? [{ refType: 'CHILD_OF', traceID, spanID: span.parentId }] : [],
      startTime: span.start,
      duration: span.end - span.start,
      tags: Object.entries(span.attributes).map(([key, value]) => ({
        key,
        type: tagType(value),
        value,
      })),
      logs: [],
      processID: processIdOf(span.service),
    })),
    processes: Object.fromEntries(
      services.map((serviceName) => [processIdOf(serviceName), { serviceName, tags: [] }]),
    ),
  };
}

export function findTraces(spans: FinishedSpan[], query: unknown) {
  const { service, operation, tags, start, end, limit } = parseSearch(query);
  const found = spans.filter(
    (span) =>
      span.service === service &&
      span.name === (operation ?? span.name) &&
      span.start >= start &&
      span.start <= end &&
      Object.entries(tags).every(([key, value]) => String(span.attributes[key]) === value),
  );
  const newest = [...new Set(found.map(({ traceId }) => traceId).reverse())].slice(0, limit);
  return newest.map((id) => jaegerTrace(id, spans));
}

/** Jaeger's query API, which VictoriaTraces offers. */
export const traceRoutes = ({ spans }: Telemetry): Routes => ({
  'GET /api/services': () => ({ data: [...new Set(spans.map(({ service }) => service))] }),

  'GET /api/traces/:id': ({ id }) => {
    const trace = jaegerTrace(id, spans);
    if (trace.spans.length === 0) throw failure(404, 'trace not found');
    return { data: [trace], errors: null };
  },

  'GET /api/traces': ({ query }) => ({ data: findTraces(spans, query), errors: null }),
});
