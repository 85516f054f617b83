import { Plus } from 'lucide-react';
import { useState } from 'react';
import {
  historyMinutes,
  serviceStates,
  type HealthHistory,
  type HealthReport,
  type ServiceReport,
} from '#contract/health';
import { counted } from '#contract/wording';
import { word } from '#contract/word';
import { Button } from '../../ui/button';
import { Select } from '../../ui/select';
import { useCall } from '../../loading/use-call';
import { Age, useNow } from '../../health/age';
import { barsOf, HistoryBars } from './history-bars';
import { StateBadge } from '../../health/states';

interface TableProps {
  report: HealthReport;
  onOpen: (service: string) => void;
  onAdd: () => void;
}

const periodName = (minutes: number) =>
  `Last ${minutes < 60 ? counted(minutes, 'minute') : counted(minutes / 60, 'hour')}`;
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
  return median === undefined ? undefined : `Usually ${median} ms in this period`;
}

function EvidenceCell({ evidence, source, observations }: ServiceReport) {
  const logged = source !== 'logs' && observations.find((each) => each.source === 'logs');
  return (
    <td className="service-evidence">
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
    <section className="card service-table" aria-label="Services">
      <table className="table">
        <thead>
          <tr>
            <th scope="col">Service</th>
            <th scope="col">State</th>
            <th scope="col">Evidence</th>
            <th scope="col" className="service-name">
              Docker name
            </th>
            <th scope="col" className="service-latency">
              Latency
            </th>
            <th scope="col">Seen</th>
            <th scope="col">
              <Select
                variant="pill"
                aria-label="History"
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
              <EvidenceCell {...each} />
              <td className="muted service-name">
                <code>{each.service}</code>
              </td>
              <td className="muted service-latency" title={usualLatency(history, each.service)}>
                {each.latencyMs === null ? '–' : `${each.latencyMs} ms`}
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
            {showAll ? 'Hide' : 'Show'} {counted(folded.length, 'more service')} of which nothing is
            known
          </Button>
        )}
        <span className="grow" />
        <Button variant="quiet" onClick={onAdd}>
          <Plus aria-hidden />
          Add a service
        </Button>
      </div>
    </section>
  );
}
