import { memo, useEffect, useState, type KeyboardEvent } from 'react';
import { sessionsInPage } from '#contract/session';
import { openSession, useAsk } from '../ask/ask-store';
import { turnsMatching } from '../cases/case-filter';
import { UnresolvedCases } from '../cases/unresolved-cases';
import { useCases } from '../turns/use-cases';
import { chooseFilesToImport } from '../importing/import-store';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { startOfDay } from '../ui/dates';
import { EmptyState } from '../ui/empty-state';
import { useCall } from '../loading/use-call';
import { t } from '../ui/labels';
import { Filters } from './filters';
import { useLibrary } from './library-store';
import './library.css';
import { SessionItem } from './session-item';

function moveFocus(press: KeyboardEvent<HTMLElement>) {
  if (press.key !== 'ArrowDown' && press.key !== 'ArrowUp') return;
  const stops = [
    ...press.currentTarget.querySelectorAll<HTMLElement>('[type=search], .session-item'),
  ];
  const index = stops.findIndex((stop) => stop === press.target);
  if (index < 0) return;
  press.preventDefault();
  stops[index + (press.key === 'ArrowDown' ? 1 : -1)]?.focus();
}

export const Library = memo(function Library() {
  const { text, filters, listedAtLaunch } = useLibrary();
  const currentId = useAsk((state) => state.sessionId);
  const [limit, setLimit] = useState(sessionsInPage);
  const cases = useCases();
  const showsUnresolved = filters.caseState === 'unresolved';
  const query = {
    text,
    limit,
    deploymentId: filters.deploymentId || undefined,
    outcome: filters.outcome || undefined,
    finding: filters.finding || undefined,
    language: filters.language || undefined,
    since: startOfDay(filters.firstDay),
    until: startOfDay(filters.lastDay, 1),
    turnIds: turnsMatching(cases, filters),
  };
  const {
    value: sessions = listedAtLaunch,
    problem,
    loading,
  } = useCall('sessions.list', query, { reloadOn: 'sessions.changed' });
  const rebuilding = useCall('sessions.isRebuilding', undefined, { reloadOn: 'sessions.changed' });
  useEffect(() => {
    if (!loading && listedAtLaunch) useLibrary.setState({ listedAtLaunch: undefined });
  }, [loading, listedAtLaunch]);
  const listed = sessions !== undefined;
  useEffect(() => {
    // The end of start-up, for DevTools and the benchmark.
    if (listed) performance.mark('sessions-listed');
  }, [listed]);
  const narrowed = text !== '' || Object.values(filters).some(Boolean);

  return (
    <section className="library" aria-label={t('Sessions')} onKeyDown={moveFocus}>
      <div className="library-tools">
        <h2 className="eyebrow grow">{t('Sessions')}</h2>
        <Button onClick={() => chooseFilesToImport()}>{t('Import')}</Button>
        <Button onClick={() => openSession(null)}>{t('New')}</Button>
      </div>
      <div className="library-tools">
        <input
          className="grow"
          type="search"
          dir="auto"
          aria-label={t('Search sessions')}
          placeholder={t('Search')}
          maxLength={500}
          value={text}
          onChange={({ target }) => {
            useLibrary.setState({ text: target.value });
            setLimit(sessionsInPage);
          }}
        />
        <Filters />
      </div>
      <UnresolvedCases
        cases={cases}
        isShown={showsUnresolved}
        onToggle={() =>
          useLibrary.setState({
            filters: { ...filters, caseState: showsUnresolved ? '' : 'unresolved' },
          })
        }
      />
      <div className="library-list" aria-busy={loading}>
        {problem && <ProblemBanner problem={problem} />}
        {rebuilding.value && (
          <p className="muted library-note" role="status">
            {t(
              'Older sessions are being checked again after an update. Until that ends, searches and filters may miss some, and their labels may change.',
            )}
          </p>
        )}
        <ul className="plain-list">
          {sessions?.map((session) => (
            <SessionItem
              key={session.id}
              session={session}
              current={session.id === currentId}
              held={cases.find(({ sessionId }) => sessionId === session.id)}
            />
          ))}
        </ul>
        {sessions?.length === 0 && (
          <EmptyState title={narrowed ? t('Nothing matches') : t('No sessions yet')}>
            {narrowed ? t('Try fewer words or filters.') : t('Every answer is saved here.')}
          </EmptyState>
        )}
        {sessions?.length === limit && (
          <Button variant="quiet" onClick={() => setLimit(limit * 2)}>
            {t('Show more')}
          </Button>
        )}
      </div>
    </section>
  );
});
