import { z } from 'zod';
import { definePhrases } from './phrase';
import type { Problem } from './problem';

export const traceLimits = { spans: 1000, attributeCharacters: 4000 } as const;

const spanSchema = z.object({
  id: z.string(),
  parentId: z.string().nullable(),
  service: z.string(),
  name: z.string(),
  /** Since the trace's `startedAt`. */
  startMs: z.number(),
  durationMs: z.number().nonnegative(),
  failed: z.boolean(),
  /** Never a credential. */
  attributes: z.record(z.string(), z.string()),
});
export type Span = z.infer<typeof spanSchema>;

/** The name under which a turn keeps its trace, in the store and in bundles. */
export const traceAttachment = 'trace';

export const traceSchema = z.object({
  format: z.literal(1),
  traceId: z.string(),
  foundBy: z.enum(['trace-id', 'query-id']),
  /** When the first span began, in epoch milliseconds by the servers' clocks. */
  startedAt: z.number(),
  spans: z.array(spanSchema).min(1).max(traceLimits.spans),
  /** How many spans past the limit were left out. */
  omitted: z.int().nonnegative(),
});
export type Trace = z.infer<typeof traceSchema>;

/** Where a deployment's traces and metrics are, as the user types it. Blank means none. */
export const telemetryAddressesSchema = z.object({
  tracesAddress: z.string().optional(),
  metricsAddress: z.string().optional(),
  grafanaAddress: z.string().optional(),
});
export type TelemetryAddresses = z.infer<typeof telemetryAddressesSchema>;

/** The window never gets Grafana's token back. */
export type TelemetrySettings = TelemetryAddresses & { hasGrafanaToken: boolean };

export interface TraceLookup {
  /** As saved with the turn. */
  trace: Trace | null;
  /**
   * `waiting`: the trace store may still be indexing, so ask again. `settled`: there is no more to
   * come, or a `problem`. The rest say why there is nowhere or nothing to look up.
   */
  search: 'waiting' | 'settled' | 'not-connected' | 'no-deployment' | 'no-id';
  /** Why the store or the saved trace could not be read. */
  problem?: Problem;
}

/** How long after a turn's end its spans are waited for. */
export const indexingMinutes = 5;

const rangeLabels = definePhrases('metricRange', {
  hour: 'Last hour',
  '6-hours': 'Last 6 hours',
  day: 'Last 24 hours',
  week: 'Last 7 days',
});

export const metricRanges = {
  hour: { label: rangeLabels.hour, seconds: 3600, stepSeconds: 30 },
  '6-hours': { label: rangeLabels['6-hours'], seconds: 21_600, stepSeconds: 300 },
  day: { label: rangeLabels.day, seconds: 86_400, stepSeconds: 900 },
  week: { label: rangeLabels.week, seconds: 604_800, stepSeconds: 3600 },
} as const;
export type MetricRange = keyof typeof metricRanges;

/** Each series has a value for each time, and null where the store had none. */
export interface Metrics {
  /** Epoch milliseconds. */
  times: number[];
  /** How far each figure looks back. */
  windowSeconds: number;
  p50Seconds: (number | null)[];
  p95Seconds: (number | null)[];
  requestsPerMinute: (number | null)[];
  /** Shares of the requests, from 0 to 1. */
  errorShare: (number | null)[];
  abstentionShare: (number | null)[];
}
