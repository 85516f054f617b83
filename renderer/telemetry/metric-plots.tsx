import type { Metrics } from '#contract/telemetry';
import { decimal, percentage, seconds, timeOfDay, weekdayAndTime } from '#contract/format';
import { Plot } from '../ui/plot';

const dayMs = 86_400_000;

export default function MetricPlots({ metrics }: { metrics: Metrics }) {
  const { times, windowSeconds, p50Seconds, p95Seconds, requestsPerMinute } = metrics;
  if ([...p50Seconds, ...requestsPerMinute].every((value) => value === null)) {
    return (
      <p className="muted">
        The store answers, but has nothing from ChatQnA in this period. Its metrics begin with the
        first question after it starts.
      </p>
    );
  }
  const format = (times.at(-1) ?? 0) - (times[0] ?? 0) < dayMs ? timeOfDay : weekdayAndTime;
  const x = {
    label: 'Time',
    values: times,
    isTime: true,
    format,
  };
  return (
    <>
      <div className="metric-plots">
        <Plot
          title="Latency"
          x={x}
          series={[
            { label: 'p50', values: p50Seconds },
            { label: 'p95', values: p95Seconds },
          ]}
          format={(value) => seconds(value * 1000)}
        />
        <Plot
          title="Requests"
          x={x}
          series={[{ label: 'Per minute', values: requestsPerMinute }]}
          format={decimal}
        />
        <Plot
          title="Errors and abstentions"
          x={x}
          series={[
            { label: 'Errors', values: metrics.errorShare },
            { label: 'Abstentions', values: metrics.abstentionShare },
          ]}
          format={percentage}
        />
      </div>
      <p className="muted telemetry-note">
        Each point covers the {windowSeconds / 60} minutes before it. Latency is estimated from
        ChatQnA’s histogram and, for a streamed answer, ends before the model writes. Older releases
        count no abstentions.
      </p>
    </>
  );
}
