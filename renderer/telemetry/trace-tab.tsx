import { useState } from 'react';
import type { SavedTurn } from '#contract/session';
import { indexingMinutes, type Trace, type TraceLookup } from '#contract/telemetry';
import { word } from '#contract/word';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { EmptyState, Loading } from '../ui/empty-state';
import { useCall } from '../loading/use-call';
import { t } from '../ui/labels';
import { SourcesButton } from './sources-button';
import './telemetry.css';
import { useRepeat } from './use-repeat';
import { Waterfall } from './waterfall';

const waitAfter = (looks: number) => Math.min(1000 * 1.5 ** looks, 15_000);

export default function TraceTab({ turn }: { turn: SavedTurn }) {
  return turn.outcome ? (
    <EndedTurnTrace turn={turn} />
  ) : (
    <EmptyState title={t('Still streaming')}>
      {t('The trace is looked up when the answer ends.')}
    </EmptyState>
  );
}

function EndedTurnTrace({ turn }: { turn: SavedTurn }) {
  const [looks, setLooks] = useState(0);
  const saved = useCall('telemetry.savedTrace', turn.id);
  const lookup = useCall('telemetry.lookUpTrace', turn.id, {
    reloadOn: 'deployments.changed',
    dependsOn: looks,
  });
  const search = lookup.value?.search;
  const lookAgain = () => setLooks(looks + 1);
  const waits = search === 'waiting' && !lookup.loading;
  useRepeat(lookAgain, waits ? waitAfter(looks) : null, lookup.value);

  const trace = lookup.value?.trace ?? saved.value;
  const problem = lookup.problem ?? lookup.value?.problem;
  const again = (
    <Button onClick={lookAgain}>{lookup.loading ? t('Looking…') : t('Look again')}</Button>
  );
  const connect = (label: string) =>
    turn.deploymentId && <SourcesButton deploymentId={turn.deploymentId}>{label}</SourcesButton>;

  if (trace) {
    return (
      <div className="stack">
        <TraceHeading trace={trace} />
        <Waterfall trace={trace} turn={turn} />
        <p className="muted telemetry-note">
          {t('Saved with the turn.')}
          {search === 'waiting' && ` ${t('Spans that are indexed late will be added.')}`}
          {problem && ` ${t('It may lack late spans.')} ${word(problem.message)}`}
        </p>
      </div>
    );
  }
  if (problem) {
    return (
      <ProblemBanner problem={problem}>
        {problem.code !== 'trace-unreadable' && (
          <div className="row">
            {again}
            {connect(t('Change the sources'))}
          </div>
        )}
      </ProblemBanner>
    );
  }
  if (search === undefined || search === 'waiting') {
    return (
      <div className="empty-state" role="status">
        <Loading>{search ? t('Waiting for the trace…') : t('Looking for the trace…')}</Loading>
        {search && (
          <p>
            {t(
              'The store does not have it yet. Indexing can lag, so the console keeps looking until {indexingMinutes} minutes after the answer.',
              { indexingMinutes },
            )}
          </p>
        )}
      </div>
    );
  }
  const remedy = search === 'not-connected' && connect(t('Connect traces and metrics'));
  const [title, reason] = absences[search];
  return (
    <EmptyState title={title} actions={search === 'settled' ? again : remedy}>
      {reason}
    </EmptyState>
  );
}

const absences: Record<Exclude<TraceLookup['search'], 'waiting'>, [string, string]> = {
  settled: [
    t('No trace found'),
    t('The store has none for this turn. Tracing may be off, or the trace may not have been kept.'),
  ],
  'not-connected': [
    t('No traces are connected'),
    t('Give the address of Grafana or VictoriaTraces to see where this answer spent its time.'),
  ],
  'no-deployment': [
    t('No trace'),
    t('The turn came without one, and its deployment is not set up here.'),
  ],
  'no-id': [t('No trace'), t('The turn has neither a trace id nor a query id to look for.')],
};

const TraceHeading = ({ trace: { spans, omitted, foundBy, traceId } }: { trace: Trace }) => (
  <div className="row">
    <p className="grow">
      {foundBy === 'trace-id'
        ? t('{count, plural, one {# span} other {# spans}}, found by trace id', {
            count: spans.length,
          })
        : t('{count, plural, one {# span} other {# spans}}, found by query id', {
            count: spans.length,
          })}
      {omitted > 0 && `; ${t('the last {omitted, number} are left out', { omitted })}`}
    </p>
    <CopyButton copy={traceId} title={traceId}>
      {t('Copy trace id')}
    </CopyButton>
  </div>
);
