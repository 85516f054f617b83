import { lazy, Suspense, useState } from 'react';
import { metricRanges, type MetricRange } from '#contract/telemetry';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Loading } from '../ui/empty-state';
import { Select } from '../ui/select';
import { useCall } from '../loading/use-call';
import { SourcesButton } from './sources-button';
import './telemetry.css';
import { useRepeat } from './use-repeat';

const MetricPlots = lazy(() => import('./metric-plots'));

const rangeOptions = Object.entries(metricRanges).map(
  ([range, { label }]) => [range as MetricRange, label] as const,
);

/** Keyed, so that one deployment's figures never stand under another's name. */
export const MetricsPanel = ({ deploymentId }: { deploymentId: string }) => (
  <Panel key={deploymentId} deploymentId={deploymentId} />
);

function Panel({ deploymentId }: { deploymentId: string }) {
  const [range, setRange] = useState<MetricRange>('hour');
  const { value, problem, loading, reload } = useCall(
    'telemetry.metrics',
    { deploymentId, range },
    { reloadOn: 'deployments.changed' },
  );
  const refreshMs = value === null ? null : metricRanges[range].stepSeconds * 1000;
  useRepeat(reload, refreshMs, value ?? problem);

  if (value === null) {
    return (
      <section className="card row" aria-label="Metrics">
        <p className="muted grow">
          No metrics are connected. Give the address of Grafana or VictoriaMetrics to see latency
          and error rates.
        </p>
        <SourcesButton deploymentId={deploymentId}>Connect traces and metrics</SourcesButton>
      </section>
    );
  }
  return (
    <section className="card stack" aria-label="Metrics" aria-busy={loading}>
      <div className="row">
        <h2 className="grow">Metrics</h2>
        {loading && <Loading>Reading the metrics…</Loading>}
        <Select aria-label="Period" value={range} options={rangeOptions} onChange={setRange} />
        <SourcesButton deploymentId={deploymentId}>Change the sources</SourcesButton>
      </div>
      {problem && (
        <ProblemBanner problem={problem}>
          <div className="row">
            <Button onClick={reload}>Try again</Button>
          </div>
        </ProblemBanner>
      )}
      <Suspense>{value && <MetricPlots metrics={value} />}</Suspense>
    </section>
  );
}
