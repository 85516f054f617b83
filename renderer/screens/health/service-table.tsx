import { Plus } from 'lucide-react';
import { useState } from 'react';
import {
  historyMinutes,
  serviceStates,
  type HealthHistory,
  type HealthReport,
  type ServiceReport,
} from '#contract/health';
import { word } from '#contract/word';
import { Button } from '../../ui/button';
import { Select } from '../../ui/select';
import { useCall } from '../../loading/use-call';
import { Age, useNow } from '../../health/age';
import { barsOf, HistoryBars } from './history-bars';
import { StateBadge } from '../../health/states';
import { t } from '../../ui/labels';

interface TableProps {
  report: HealthReport;
  onOpen: (service: string) => void;
  onAdd: () => void;
}

const periodName = (minutes: number) =>
  minutes < 60
    ? t('Last {count, plural, one {# minute} other {# minutes}}', { count: minutes })
    : t('Last {count, plural, one {# hour} other {# hours}}', { count: minutes / 60 });
const periods = historyMinutes.map((minutes) => [String(minutes), periodName(minutes)] as const);

const worstFirst = (a: ServiceReport, b: ServiceReport) =>
  serviceStates.indexOf(a.state) - serviceStates.indexOf(b.state) ||
  Number(b.facts.onMap) - Number(a.facts.onMap);

/** Off the way of a question, and nothing is known of it. */
const isUnremarkable = ({ state, facts, observations }: ServiceReport) =>
  state === 'unknown' && !facts.onMap && observations.length === 0;

function usualLatency(history: HealthHistory | undefined, service: string): string | undefined {
  const all = barsOf(history, service).flatMap((bar) => bar?.latencyMs ?? []);
  const median = all.sort((a, b) => a - b)[all.length >> 1];
  return median === undefined ? undefined : t('Usually {median} ms in this period', { median });
}

function EvidenceCell({ of, title }: { of: ServiceReport; title?: string }) {
  const { evidence, source, observations } = of;
  const logged = source !== 'logs' && observations.find((each) => each.source === 'logs');
  return (
    <td className="service-evidence" title={title}>
      {word(evidence)}
      {logged && <div className="muted">{word(logged.text)}</div>}
    </td>
  );
}

export function ServiceTable({ report, onOpen, onAdd }: TableProps) {
  const { deploymentId, checkedAt, services } = report;
  const [minutes, setMinutes] = useState<(typeof historyMinutes)[number]>(historyMinutes[0]);
  const [showAll, setShowAll] = useState(false);
  const now = useNow(report.at);
  const { value: history } = useCall(
    'health.history',
    { deploymentId, minutes },
    { dependsOn: checkedAt },
  );
  const folded = services.filter(isUnremarkable);
  const rows = services.filter((each) => showAll || !folded.includes(each)).sort(worstFirst);

  return (
    <section className="card service-table" aria-label={t('Services')}>
      <table className="table">
        <thead>
          <tr>
            <th scope="col">{t('Service')}</th>
            <th scope="col">{t('State')}</th>
            <th scope="col">{t('Evidence')}</th>
            <th scope="col" className="service-name">
              {t('Docker name')}
            </th>
            <th scope="col">{t('Seen')}</th>
            <th scope="col">
              <Select
                variant="pill"
                aria-label={t('History')}
                options={periods}
                value={String(minutes)}
                onChange={(chosen) => setMinutes(Number(chosen) as typeof minutes)}
              />
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((each) => (
            <tr key={each.service}>
              <th scope="row">
                <Button variant="link" onClick={() => onOpen(each.service)}>
                  {word(each.facts.label)}
                </Button>
              </th>
              <td>
                <StateBadge of={each} />
              </td>
              <EvidenceCell of={each} title={usualLatency(history, each.service)} />
              <td className="muted service-name">
                <code>{each.service}</code>
              </td>
              <td className="muted">
                <Age of={each.seenAt} now={now} />
              </td>
              <td>
                <HistoryBars history={history} service={each.service} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        {folded.length > 0 && (
          <Button variant="quiet" aria-expanded={showAll} onClick={() => setShowAll(!showAll)}>
            {showAll
              ? t(
                  'Hide {count, plural, one {# more service} other {# more services}} of which nothing is known',
                  { count: folded.length },
                )
              : t(
                  'Show {count, plural, one {# more service} other {# more services}} of which nothing is known',
                  { count: folded.length },
                )}
          </Button>
        )}
        <span className="grow" />
        <Button variant="quiet" onClick={onAdd}>
          <Plus aria-hidden />
          {t('Add a service')}
        </Button>
      </div>
    </section>
  );
}
