import { z } from 'zod';
import { type MetricRange, metricRanges, type Metrics } from '#contract/telemetry';
import type { Datasource } from './datasource';
import { metricQueries } from './metric-queries';

const shortestWindowSeconds = 300;

const matrixSchema = z.object({
  data: z.object({
    result: z.array(z.object({ values: z.array(z.tuple([z.number(), z.string()])) })),
  }),
});

interface Grid {
  /** Seconds since 1970. */
  end: number;
  step: number;
  count: number;
}

/** A value for each time of the grid. The API leaves gaps out, or spells them `NaN`. */
async function fetchSeries(source: Datasource, query: string, { end, step, count }: Grid) {
  const start = end - (count - 1) * step;
  // Without nocache, VictoriaMetrics moves the times to multiples of the step.
  const range = { query, start, end, step, nocache: 1 };
  const { data } = await source.get('/api/v1/query_range', range, matrixSchema);
  const byIndex = new Map(
    data.result[0]?.values.map(([time, text]) => [Math.round((time - start) / step), Number(text)]),
  );
  return Array.from({ length: count }, (_unused, index) => {
    const value = byIndex.get(index);
    return value !== undefined && Number.isFinite(value) ? value : null;
  });
}

export async function fetchMetrics(
  source: Datasource,
  range: MetricRange,
  now = Date.now(),
): Promise<Metrics> {
  const { seconds, stepSeconds: step } = metricRanges[range];
  const grid = { end: Math.ceil(now / 1000), step, count: seconds / step + 1 };
  // A window shorter than the step would miss what happened between two points.
  const windowSeconds = Math.max(shortestWindowSeconds, step);
  const queries = metricQueries(windowSeconds);
  const series = (query: string) => fetchSeries(source, query, grid);
  const [p50Seconds, p95Seconds, requests, errors, abstentions] = await Promise.all([
    series(queries.p50),
    series(queries.p95),
    series(queries.requests),
    series(queries.errors),
    series(queries.abstentions),
  ]);
  // Until the first error there is no series of errors, which among counted requests means none.
  const shareOf = (part: (number | null)[]) =>
    requests.map((all, index) => (all ? (part[index] ?? 0) / all : null));
  return {
    times: requests.map((_count, index) => (grid.end - seconds + index * step) * 1000),
    windowSeconds,
    p50Seconds,
    p95Seconds,
    requestsPerMinute: requests.map((count) => count && (count * 60) / windowSeconds),
    errorShare: shareOf(errors),
    abstentionShare: shareOf(abstentions),
  };
}

export async function requireMetricStore(source: Datasource) {
  const grid = { end: Math.ceil(Date.now() / 1000), step: shortestWindowSeconds, count: 2 };
  await fetchSeries(source, metricQueries(shortestWindowSeconds).requests, grid);
}
