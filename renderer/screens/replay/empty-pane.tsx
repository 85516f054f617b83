import { Button } from '../../ui/button';
import { EmptyState, Loading } from '../../ui/empty-state';
import { PaneHeader } from './pane-header';
import { addressOf } from '../../replay/replay-store';
import { rerunBeside } from '../../replay/rerun-store';
import { t } from '../../ui/labels';
import type { Side } from './use-sides';

/** A side with no turn to show, and why. */
export const EmptyPane = ({ side, sides }: { side: Side; sides: Side[] }) => (
  <section
    className="card replay-pane"
    aria-label={t('Side {name}', { name: side.name })}
    data-session={side.address.sessionId}
  >
    <PaneHeader name={side.name} sides={sides} />
    <Reason side={side} original={sides[0]?.turn} />
  </section>
);

function Reason({ side: { session, rerun }, original }: { side: Side; original: Side['turn'] }) {
  if (rerun?.problem)
    return <EmptyState title={t('Not asked yet')}>{t('The re-run has paused.')}</EmptyState>;
  if (rerun || session === undefined) {
    return (
      <p className="empty-state">
        <Loading>
          {rerun
            ? t('Waiting to ask {deploymentName}…', { deploymentName: rerun.deploymentName })
            : t('Loading…')}
        </Loading>
      </p>
    );
  }
  if (session === null) {
    return (
      <EmptyState title={t('This session is not here')}>
        {t('It was deleted, or stopped before its first question.')}
      </EmptyState>
    );
  }
  return (
    <EmptyState
      title={t('This session has no such turn')}
      actions={
        original?.question && (
          <Button onClick={() => rerunBeside(addressOf(original))}>{t('Re-run this turn')}</Button>
        )
      }
    />
  );
}
