import { memo, useCallback, useDeferredValue, useState } from 'react';
import type { TurnAddress } from '#contract/preferences';
import type { TurnListing } from '#contract/session';
import { ProblemBanner } from '../ui/banner';
import { Dialog } from '../ui/dialog';
import { useCall } from '../loading/use-call';
import { t } from '../ui/labels';
import { RunLine, useOtherRuns } from './other-runs';
import { choose, openReplay, type Choice } from './replay-store';

const listedSessions = 50;

/** Fills one side from the library, with other runs of the other side's question first. */
export default function SessionChooser({ side, beside }: Choice) {
  const [text, setText] = useState('');
  const otherRuns = useOtherRuns(beside?.turnId);
  const {
    value: sessions,
    problem,
    loading,
  } = useCall('sessions.list', { text, limit: listedSessions }, { reloadOn: 'sessions.changed' });

  // Answers may be streaming behind the dialog, so the list is drawn in the time that they leave.
  const listed = useDeferredValue(sessions);

  const show = useCallback(
    (address: TurnAddress) => {
      choose(null);
      if (side === 'B' && beside) openReplay(beside, address);
      else openReplay(address, beside);
    },
    [side, beside],
  );
  // A search finds a turn; otherwise the session is meant, and its turns are paired with the others.
  const isSearch = text !== '';
  const showSession = useCallback(
    ({ sessionId, turnId }: TurnListing) => show(isSearch ? { sessionId, turnId } : { sessionId }),
    [show, isSearch],
  );

  return (
    <Dialog
      title={t('Choose a session for {side}', { side })}
      onClose={() => choose(null)}
      onSubmit={() => text && !loading && sessions?.[0] && showSession(sessions[0])}
    >
      <input
        type="search"
        dir="auto"
        aria-label={t('Search the library')}
        placeholder={t('Search questions, answers, sources and tickets')}
        maxLength={500}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {problem && <ProblemBanner problem={problem} />}
      <div className="run-lists" aria-busy={loading || listed !== sessions}>
        {!text && (
          <RunList
            title={t('Other runs of this question')}
            runs={otherRuns}
            onChoose={({ sessionId, turnId }) => show({ sessionId, turnId })}
          />
        )}
        <RunList title={t('Sessions')} runs={listed} onChoose={showSession} />
        {listed?.length === 0 && (
          <p className="muted">{text ? t('Nothing matches.') : t('There are no sessions yet.')}</p>
        )}
      </div>
    </Dialog>
  );
}

interface RunListProps {
  title: string;
  runs: (TurnListing & { title?: string })[] | undefined;
  onChoose: (run: TurnListing) => void;
}

const RunList = memo(function RunList({ title, runs, onChoose }: RunListProps) {
  if (!runs?.length) return null;
  return (
    <>
      <h3 className="eyebrow menu-heading">{title}</h3>
      <ul className="plain-list" aria-label={title}>
        {/* Keyed by place, so that each search reuses the rows, and the browser its layout of them. */}
        {runs.map((run, index) => (
          <li key={index}>
            <button type="button" className="menu-item" onClick={() => onChoose(run)}>
              <RunLine run={run} title={run.title} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
});
