/** The name that ChatQnA really exports, then the one in GENIE.AI's documentation. */
const counters = ['genie_ai_chat_request_total', 'chat_requests_total'];
const latency = 'genie_ai_chat_rag_latency_seconds_bucket';

/**
 * All the PromQL that the console sends.
 *
 * - `increase`, not `rate`: in VictoriaMetrics only that counts a new series' first sample, and the
 *   first error after a restart is such a sample.
 * - `or`, not one pattern for both names: a store that has both would count each request twice.
 */
export function metricQueries(windowSeconds: number) {
  const increase = (selector: string) => `increase(${selector}[${windowSeconds}s])`;
  const quantile = (rank: number) =>
    `histogram_quantile(${rank}, sum by (le) (${increase(latency)}))`;
  const count = (labels = '') =>
    counters.map((counter) => `sum(${increase(counter + labels)})`).join(' or ');
  return {
    p50: quantile(0.5),
    p95: quantile(0.95),
    requests: count(),
    errors: count('{error="true"}'),
    abstentions: count('{abstained="true"}'),
  };
}
