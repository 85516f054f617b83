import { Pencil } from 'lucide-react';
import { verificationIn } from '#contract/case';
import { isUnresolved } from '#contract/case-history';
import type { SavedTurn, Session } from '#contract/session';
import { CaseBadge } from '../../cases/case-badge';
import { useCases } from '../../turns/use-cases';
import { VerificationAnswers } from '../../cases/verification-answers';
import { VerifyButton } from '../../cases/verify-button';
import { EscalateButton } from '../../escalation/escalate-button';
import { HandOnButton } from '../../escalation/hand-on-button';
import { editDetails } from '../../library/library-store';
import { ReplayActions } from '../../replay/replay-actions';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { t } from '../../ui/labels';

export function SessionHeader({ session, turn }: { session: Session; turn: SavedTurn }) {
  const cases = useCases();
  const own = cases.filter(({ sessionId }) => sessionId === session.id);
  const held = own.find(({ turnId }) => turnId === turn.id) ?? own[0];
  const verified = verificationIn(session.id, cases);
  return (
    <header className="session-header">
      <div className="row">
        <div className="session-title">
          <h1 className="truncate" dir="auto" title={session.title}>
            {session.title}
          </h1>
          <Button
            variant="quiet"
            aria-label={t('Edit details')}
            onClick={() => editDetails(session)}
          >
            <Pencil aria-hidden />
          </Button>
          {held && <CaseBadge state={held.state} />}
        </div>
        <div className="row">
          <ReplayActions session={session} turn={turn} />
          {held && held.state !== 'closed' && <VerifyButton key={held.turnId} held={held} />}
          {held && isUnresolved(held.state) ? (
            <HandOnButton held={held} cases={cases} />
          ) : (
            <EscalateButton sessionIds={[session.id]} />
          )}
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
      {verified && <VerificationAnswers {...verified} />}
    </header>
  );
}
