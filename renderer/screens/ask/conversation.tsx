import { useEffect } from 'react';
import type { Message } from '#contract/question';
import type { Session } from '#contract/session';
import { counted } from '#contract/wording';
import { Banner } from '../../ui/banner';
import { useFollowEnd } from '../../ui/use-follow-end';
import { TurnView } from './turn-view';

export function Conversation({ session, inspectedId }: { session: Session; inspectedId?: string }) {
  const { turns, redacted } = session;
  const scroller = useFollowEnd(turns.some(({ outcome }) => !outcome));
  const history = turns[0]?.question?.history ?? [];

  useEffect(() => {
    scroller.current
      ?.querySelector(`[data-turn="${inspectedId ?? ''}"]`)
      ?.scrollIntoView({ block: 'nearest' });
  }, [scroller, inspectedId]);

  return (
    <div ref={scroller} className="conversation">
      <div className="conversation-turns">
        {redacted && (
          <Banner tone="neutral">
            This session was redacted: personal data and secrets were replaced.
          </Banner>
        )}
        {turns.some(({ stored }) => stored) && (
          <Banner tone="neutral">
            The deployment stores the English text of an answer, not a translation that the citizen
            may have read, and none of its frames or times.
          </Banner>
        )}
        {history.length > 0 && <EarlierMessages history={history} />}
        {turns.map((turn, index) => (
          <TurnView
            key={turn.id}
            turn={turn}
            number={index + 1}
            inspected={turns.length > 1 ? turn.id === inspectedId : undefined}
          />
        ))}
      </div>
    </div>
  );
}

const EarlierMessages = ({ history }: { history: Message[] }) => (
  <details className="earlier-messages">
    <summary className="muted">{counted(history.length, 'earlier message')}</summary>
    {history.map(({ role, content }, index) => (
      <div key={index}>
        <span className="eyebrow">{role}</span>
        <p dir="auto">{content}</p>
      </div>
    ))}
  </details>
);
