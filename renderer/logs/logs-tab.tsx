import { useState } from 'react';
import type { TurnLogs } from '#contract/logs';
import type { SavedTurn } from '#contract/session';
import { word } from '#contract/word';
import { ProblemRemedy } from '../deployments/problem-remedy';
import { useCall } from '../loading/use-call';
import { Banner } from '../ui/banner';
import { Button } from '../ui/button';
import { EmptyState, Loading } from '../ui/empty-state';
import { Checkbox } from '../ui/field';
import { t } from '../ui/labels';
import { LogLineItem } from './log-line';
import './logs.css';

export default function LogsTab({ turn }: { turn: SavedTurn }) {
  const [looks, setLooks] = useState(0);
  const lookup = useCall('logs.ofTurn', turn.outcome && { turnId: turn.id, again: looks > 0 }, {
    reloadOn: 'deployments.changed',
    dependsOn: looks,
  });
  if (!turn.outcome) {
    return (
      <EmptyState title={t('Still streaming')}>
        {t('The logs are read when the answer ends.')}
      </EmptyState>
    );
  }
  const logs = lookup.value?.logs;
  const problem = lookup.problem ?? lookup.value?.problem;
  const again = (
    <Button aria-busy={lookup.loading} onClick={() => setLooks(looks + 1)}>
      {t('Look again')}
    </Button>
  );
  if (!logs && !problem) {
    return (
      <div className="empty-state" role="status">
        <Loading>{t('Reading the logs…')}</Loading>
      </div>
    );
  }
  return (
    <div className="stack">
      {problem && (
        <Banner tone="neutral" role="status">
          <p>
            <strong>{word(problem.message)}</strong> {word(problem.nextStep)}
          </p>
          {turn.deploymentId && (
            <ProblemRemedy problem={problem} deploymentId={turn.deploymentId} />
          )}
        </Banner>
      )}
      {logs && <Lines logs={logs} />}
      {turn.deploymentId && <div className="row">{again}</div>}
    </div>
  );
}

function Lines({ logs: { lines, backendOnly, partial } }: { logs: TurnLogs }) {
  const [showsAll, setShowsAll] = useState(false);
  const known = lines.filter(({ meaning }) => meaning);
  const mayFilter = known.length > 0 && known.length < lines.length;
  const shown = mayFilter && !showsAll ? known : lines;
  const byTime = shown.filter(({ joinedBy }) => joinedBy === 'time').length;
  return (
    <>
      {lines.length === 0 && (
        <p>
          <strong>{t('No lines were found from the seconds around this turn.')}</strong>{' '}
          {t('They may not have been collected yet, or may no longer be kept.')}
        </p>
      )}
      {byTime > 0 && (
        <Banner tone="warning">
          {byTime === shown.length
            ? t(
                'These lines are joined to the turn by time alone, so they may belong to another citizen’s question.',
              )
            : t(
                'Lines marked “by time” are joined to the turn by time alone, so they may belong to another citizen’s question.',
              )}
        </Banner>
      )}
      {lines.length > 0 && byTime === 0 && (
        <p className="muted">{t('These lines carry the turn’s trace id or query id.')}</p>
      )}
      {backendOnly && (
        <p className="muted">
          {t(
            'This release gives only the backend’s lines. They cannot show whether the search failed.',
          )}
        </p>
      )}
      {partial && (
        <p className="muted">
          {t('The server has more lines than it gives, so some may be missing.')}
        </p>
      )}
      {mayFilter && (
        <Checkbox checked={showsAll} onChange={setShowsAll}>
          {t('Also show {count, plural, one {# other line} other {# other lines}}', {
            count: lines.length - known.length,
          })}
        </Checkbox>
      )}
      {shown.length > 0 && (
        <ol className="plain-list log-lines" aria-label={t('Log lines')}>
          {shown.map((line, index) => (
            <LogLineItem key={index} line={line} marksJoin={byTime < shown.length} />
          ))}
        </ol>
      )}
    </>
  );
}
