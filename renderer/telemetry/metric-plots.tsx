import type { Metrics } from '#contract/telemetry';
import { decimal, percentage, seconds, timeOfDay, weekdayAndTime } from '#contract/format';
import { t } from '../ui/labels';
import { Plot } from '../ui/plot';

const dayMs = 86_400_000;

export default function MetricPlots({ metrics }: { metrics: Metrics }) {
  const { times, windowSeconds, p50Seconds, p95Seconds, requestsPerMinute } = metrics;
  if ([...p50Seconds, ...requestsPerMinute].every((value) => value === null)) {
    return (
      <p className="muted">
        {t(
          'The store answers, but has nothing from ChatQnA in this period. Its metrics begin with the first question after it starts.',
        )}
      </p>
    );
  }
  const format = (times.at(-1) ?? 0) - (times[0] ?? 0) < dayMs ? timeOfDay : weekdayAndTime;
  const x = {
    label: t('Time'),
    values: times,
    isTime: true,
    format,
  };
  return (
    <>
      <div className="metric-plots">
        <Plot
          title={t('Latency')}
          x={x}
          series={[
            { label: 'p50', values: p50Seconds },
            { label: 'p95', values: p95Seconds },
          ]}
          format={(value) => seconds(value * 1000)}
        />
        <Plot
          title={t('Requests')}
          x={x}
          series={[{ label: t('Per minute'), values: requestsPerMinute }]}
          format={decimal}
        />
        <Plot
          title={t('Errors and abstentions')}
          x={x}
          series={[
            { label: t('Errors'), values: metrics.errorShare },
            { label: t('Abstentions'), values: metrics.abstentionShare },
          ]}
          format={percentage}
        />
      </div>
      <p className="muted telemetry-note">
        {t(
          'Each point covers the {windowSeconds} minutes before it. Latency is estimated from ChatQnA’s histogram and, for a streamed answer, ends before the model writes. Older releases count no abstentions.',
          { windowSeconds: windowSeconds / 60 },
        )}
      </p>
    </>
  );
}
