import type { SweepSummary } from '#contract/sweep';
import { blindSpots, describeExtent, describeStaff, headline } from '#contract/sweep-wording';
import { word } from '#contract/word';
import { call } from '../../../bridge';
import { clearSelection } from '../../../sweep/sweep-store';
import { Button } from '../../../ui/button';
import { t } from '../../../ui/labels';
import { attempt } from '../../../ui/notices-store';
import { Breakdowns } from './breakdowns';
import { DayBars } from './day-bars';
import { FigureLink } from './figure-link';
import { Problems } from './problems';
import { Topics } from './topics';

interface FiguresProps {
  deploymentId: string;
  summary: SweepSummary;
  isRunning: boolean;
}

export function Figures(props: FiguresProps) {
  const { deploymentId, summary, isRunning } = props;
  return (
    <>
      <p className="muted">
        <button type="button" className="figure-link" onClick={clearSelection}>
          {word(describeExtent(summary))}
        </button>
        {summary.byStaff > 0 && ' · '}
        {summary.byStaff > 0 && (
          <FigureLink focus={{ deploymentId, label: t('By staff'), selection: { byStaff: true } }}>
            {word(describeStaff(summary))}
          </FigureLink>
        )}
      </p>
      <p className="sweep-headline">
        <FigureLink
          focus={{ deploymentId, label: t('With a problem'), selection: { verdict: 'problem' } }}
        >
          {word(headline(summary))}
        </FigureLink>
      </p>
      {summary.answers > 0 && (
        <>
          <DayBars deploymentId={deploymentId} days={summary.days} />
          {summary.kinds.length > 0 && <Problems deploymentId={deploymentId} summary={summary} />}
          {!isRunning && <Topics deploymentId={deploymentId} summary={summary} />}
          <Breakdowns deploymentId={deploymentId} summary={summary} />
        </>
      )}
      <BlindSpots {...props} />
    </>
  );
}

function BlindSpots({ deploymentId, summary, isRunning }: FiguresProps) {
  const { period, withSources, checkedForSupport: checked } = summary;
  return (
    <details>
      <summary className="eyebrow">{t('What a sweep cannot see')}</summary>
      <div className="stack muted">
        {blindSpots.map((spot) => (
          <p key={spot.id}>{word(spot)}</p>
        ))}
        <p>
          {t(
            '{checked, number} of {withSources, number} answers with sources were checked. One whose documents have changed since cannot be.',
            { checked, withSources },
          )}
        </p>
        <div className="row">
          <Button
            disabled={isRunning}
            onClick={() =>
              attempt(call('sweep.start', { deploymentId, period, checkSupport: true }))
            }
          >
            {t('Check figures and names')}
          </Button>
        </div>
      </div>
    </details>
  );
}
