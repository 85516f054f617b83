import { z } from 'zod';
import { type Span, type Trace, traceLimits } from '#contract/telemetry';

const tags = z.array(z.object({ key: z.string(), value: z.unknown() })).nullish();

/** A trace as Jaeger's query API gives it. Times are in microseconds. */
export const jaegerTraceSchema = z.object({
  traceID: z.string(),
  spans: z.array(
    z.object({
      spanID: z.string(),
      operationName: z.string(),
      references: z.array(z.object({ spanID: z.string() })).nullish(),
      startTime: z.number(),
      duration: z.number(),
      tags,
      logs: z.array(z.object({ fields: tags })).nullish(),
      processID: z.string(),
    }),
  ),
  processes: z.record(z.string(), z.object({ serviceName: z.string() })),
});
type JaegerTrace = z.infer<typeof jaegerTraceSchema>;

function keptText(value: unknown) {
  const text = typeof value === 'string' ? value : JSON.stringify(value ?? null);
  const most = traceLimits.attributeCharacters;
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

function attributesOf({ tags, logs }: JaegerTrace['spans'][number]): Span['attributes'] {
  // OpenTelemetry records an exception as an event of the span.
  const exceptions = (logs ?? [])
    .flatMap(({ fields }) => fields ?? [])
    .filter(({ key }) => key.startsWith('exception.'));
  return Object.fromEntries(
    [...(tags ?? []), ...exceptions].map(({ key, value }) => [keptText(key), keptText(value)]),
  );
}

/** A trace in the console's own form, within its limits. Null if it has no spans. */
export function readTrace(found: JaegerTrace, foundBy: Trace['foundBy']): Trace | null {
  // A collector that retries delivers a span twice.
  const distinct = new Map(found.spans.map((span) => [span.spanID, span]));
  const inOrder = [...distinct.values()].sort((a, b) => a.startTime - b.startTime);
  const origin = inOrder[0]?.startTime;
  if (origin === undefined) return null;
  const spans = inOrder.slice(0, traceLimits.spans).map((span): Span => {
    const attributes = attributesOf(span);
    return {
      id: span.spanID,
      parentId: span.references?.[0]?.spanID ?? null,
      service: keptText(found.processes[span.processID]?.serviceName ?? 'unknown'),
      name: keptText(span.operationName),
      startMs: (span.startTime - origin) / 1000,
      durationMs: Math.max(0, span.duration / 1000),
      failed: attributes.error === 'true' || attributes['otel.status_code'] === 'ERROR',
      attributes,
    };
  });
  const omitted = inOrder.length - spans.length;
  return { format: 1, traceId: found.traceID, foundBy, startedAt: origin / 1000, spans, omitted };
}
