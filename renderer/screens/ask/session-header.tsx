import { Pencil } from 'lucide-react';
import type { SavedTurn, Session } from '#contract/session';
import { EscalateButton } from '../../escalation/escalate-button';
import { editDetails } from '../../library/library-store';
import { ReplayActions } from '../../replay/replay-actions';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { t } from '../../ui/labels';

export function SessionHeader({ session, turn }: { session: Session; turn: SavedTurn }) {
  return (
    <header className="session-header">
      <div className="row">
        <div className="session-title">
          <h1 className="truncate" dir="auto">
            {session.title}
          </h1>
          <Button
            variant="quiet"
            aria-label={t('Edit details')}
            onClick={() => editDetails(session)}
          >
            <Pencil aria-hidden />
          </Button>
        </div>
        <div className="row">
          <ReplayActions session={session} turn={turn} />
          <EscalateButton sessionIds={[session.id]} />
        </div>
      </div>
      {(session.ticket || session.tags.length > 0 || session.notes) && (
        <div className="row">
          {session.ticket && (
            <Badge tone="accent">{t('Ticket {ticket}', { ticket: session.ticket })}</Badge>
          )}
          {session.tags.map((tag) => (
            <Badge key={tag}>{tag}</Badge>
          ))}
          <span className="muted grow truncate" dir="auto" title={session.notes}>
            {session.notes}
          </span>
        </div>
      )}
    </header>
  );
}
