import { useEffect } from 'react';
import type { SavedTurn, TurnListing } from '#contract/session';
import { t } from '../ui/labels';
import { MenuItem } from '../ui/menu';
import { RunLine, useOtherRuns } from './other-runs';
import { addressOf, choose, openReplay, useReplay } from './replay-store';
import { RerunButton } from './rerun-button';
import { followReruns, useReruns, type RerunSubject } from './rerun-store';
import { SplitButton } from './split-button';
import { loadedLater } from '../ui/loaded-later';

const RerunDialog = loadedLater(() => import('./rerun-dialog'));
const SessionChooser = loadedLater(() => import('./session-chooser'));

const listedRuns = 8;

/** What can be done with a turn from the session that holds it. */
export const ReplayActions = ({ session, turn }: RerunSubject) => (
  <>
    <SplitButton
      onClick={() => openReplay(addressOf(turn), null)}
      menuLabel={t('Compare with another run')}
      menu={<CompareMenu turn={turn} />}
    >
      {t('Replay')}
    </SplitButton>
    <RerunButton session={session} turn={turn} />
  </>
);

function CompareMenu({ turn }: { turn: SavedTurn }) {
  const runs = useOtherRuns(turn.id);
  // The earlier of the two is A, so that "lost" and "gained" read forwards in time.
  function compareWith({ sessionId, turnId, startedAt }: TurnListing) {
    if ((startedAt ?? 0) < (turn.startedAt ?? 0))
      openReplay({ sessionId, turnId }, addressOf(turn));
    else openReplay(addressOf(turn), { sessionId, turnId });
  }
  return (
    <>
      <p className="eyebrow menu-heading">
        {runs?.length === 0
          ? t('No other runs of this question')
          : t('Other runs of this question')}
      </p>
      {runs?.slice(0, listedRuns).map((run) => (
        <MenuItem key={run.turnId} onSelect={() => compareWith(run)}>
          <RunLine run={run} />
        </MenuItem>
      ))}
      <hr className="menu-rule" />
      <MenuItem onSelect={() => choose({ side: 'B', beside: addressOf(turn) })}>
        {t('Compare with any session…')}
      </MenuItem>
    </>
  );
}

/** Follows re-runs, and holds the dialogs that any screen can open. */
export function RerunHost() {
  const preset = useReruns((reruns) => reruns.preset);
  const choice = useReplay((replay) => replay.choice);
  useEffect(() => {
    const unmounted = new AbortController();
    followReruns(unmounted.signal);
    return () => unmounted.abort();
  }, []);
  return (
    <>
      {preset && <RerunDialog {...preset} />}
      {choice && <SessionChooser {...choice} />}
    </>
  );
}
