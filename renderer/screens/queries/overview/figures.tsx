import { ownerNames } from '#contract/finding';
import { date, wholeNumber } from '#contract/format';
import type { SweepSummary } from '#contract/sweep';
import {
  blindSpots,
  describeChange,
  describeExtent,
  describeOnset,
  describeStaff,
  headline,
} from '#contract/sweep-wording';
import { word } from '#contract/word';
import { call } from '../../../bridge';
import { clearSelection } from '../../../sweep/sweep-store';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { t } from '../../../ui/labels';
import { attempt } from '../../../ui/notices-store';
import { Breakdowns } from './breakdowns';
import { DayBars } from './day-bars';
import { FigureLink } from './figure-link';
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
          {summary.kinds.length > 0 && <Problems {...props} />}
          {!isRunning && <Topics deploymentId={deploymentId} summary={summary} />}
          <Breakdowns deploymentId={deploymentId} summary={summary} />
        </>
      )}
      <BlindSpots {...props} />
    </>
  );
}

const Problems = ({ deploymentId, summary }: FiguresProps) => (
  <table className="table figures">
    <caption className="eyebrow">{t('By problem')}</caption>
    <thead>
      <tr>
        <th scope="col">{t('Problem, and who acts')}</th>
        <th scope="col">{t('Answers')}</th>
        <th scope="col" title={t('Of its share of answers, against the period before')}>
          {t('Change')}
        </th>
      </tr>
    </thead>
    <tbody>
      {summary.kinds.map((kind) => {
        const { code, count, change, firstSeen } = kind;
        const [onset, owner] = [describeOnset(kind), word(ownerNames[kind.owner])];
        return (
          <tr key={code}>
            <th scope="row">
              <FigureLink
                focus={{ deploymentId, label: word(kind.label), selection: { problem: code } }}
              />{' '}
              {onset && (
                <Badge tone="fault" icon={null}>
                  {word(onset)}
                </Badge>
              )}
              <p className="muted">
                {firstSeen === null
                  ? owner
                  : t('{owner} · first seen {day}', { owner, day: date(firstSeen) })}
              </p>
            </th>
            <td>{wholeNumber(count)}</td>
            <td>{describeChange(change)}</td>
          </tr>
        );
      })}
    </tbody>
  </table>
);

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
