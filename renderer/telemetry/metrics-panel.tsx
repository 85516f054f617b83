import { useState } from 'react';
import { metricRanges, type MetricRange } from '#contract/telemetry';
import { word } from '#contract/word';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Loading } from '../ui/empty-state';
import { Select } from '../ui/select';
import { useCall } from '../loading/use-call';
import { t } from '../ui/labels';
import { SourcesButton } from './sources-button';
import './telemetry.css';
import { useRepeat } from './use-repeat';
import { loadedLater } from '../ui/loaded-later';

const MetricPlots = loadedLater(() => import('./metric-plots'));

const rangeOptions = Object.entries(metricRanges).map(
  ([range, { label }]) => [range as MetricRange, word(label)] as const,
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
      <section className="card row" aria-label={t('Metrics')}>
        <p className="muted grow">
          {t(
            'No metrics are connected. Give the address of Grafana or VictoriaMetrics to see latency and error rates.',
          )}
        </p>
        <SourcesButton deploymentId={deploymentId}>{t('Connect traces and metrics')}</SourcesButton>
      </section>
    );
  }
  return (
    <section className="card stack" aria-label={t('Metrics')} aria-busy={loading}>
      <div className="row">
        <h2 className="grow">{t('Metrics')}</h2>
        {loading && <Loading>{t('Reading the metrics…')}</Loading>}
        <Select aria-label={t('Period')} value={range} options={rangeOptions} onChange={setRange} />
        <SourcesButton deploymentId={deploymentId}>{t('Change the sources')}</SourcesButton>
      </div>
      {problem && (
        <ProblemBanner problem={problem}>
          <div className="row">
            <Button onClick={reload}>{t('Try again')}</Button>
          </div>
        </ProblemBanner>
      )}
      {value && <MetricPlots metrics={value} />}
    </section>
  );
}
