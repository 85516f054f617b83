import { useEffect } from 'react';
import { verificationIn } from '#contract/case';
import type { Message } from '#contract/question';
import type { Session } from '#contract/session';
import { useUnsent } from '../../ask/ask-store';
import { call } from '../../bridge';
import { useCases } from '../../turns/use-cases';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Loading } from '../../ui/empty-state';
import { t } from '../../ui/labels';
import { attempt } from '../../ui/notices-store';
import { useFollowEnd } from '../../ui/use-follow-end';
import { QuestionBubble } from './question-bubble';
import { TurnView } from './turn-view';

const roleNames = new Map([
  ['user', t('user')],
  ['assistant', t('assistant')],
]);

export function Conversation({ session, inspectedId }: { session: Session; inspectedId?: string }) {
  const { turns, redacted } = session;
  const streaming = turns.some(({ outcome }) => !outcome);
  const scroller = useFollowEnd(streaming);
  const unsent = useUnsent();
  const cases = useCases();
  const last = turns.at(-1);
  const failedLast = session.kind === 'asked' && last?.problem ? last : undefined;
  // One that was asked in English reads as the citizen saw it, and its footer says the rest.
  const stored = turns.find(({ stored, question }) => stored && question?.language !== 'EN');
  const verified = verificationIn(session.id, cases);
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
            {t('This session was redacted: personal data and secrets were replaced.')}
          </Banner>
        )}
        {stored && (
          <p className="muted turn-facts">
            {stored.question?.stream === false
              ? t(
                  'This answer was not streamed, so the deployment stored it as the citizen read it, but none of its times.',
                )
              : t(
                  'The deployment stores the English text of an answer, not a translation that the citizen may have read, and none of its frames or times.',
                )}
          </p>
        )}
        {history.length > 0 && <EarlierMessages history={history} />}
        {turns.map((turn, index) => (
          <TurnView
            key={turn.id}
            turn={turn}
            number={index + 1}
            held={cases.find(({ turnId }) => turnId === turn.id)}
            inspected={turns.length > 1 ? turn.id === inspectedId : undefined}
            mayAskAgain={turn === failedLast}
            doubted={verified !== null && verified.verification.state !== 'fixed'}
          />
        ))}
        {unsent !== undefined && unsent !== last?.question?.text && streaming && (
          <div className="stack turn">
            <QuestionBubble text={unsent} />
            <div className="row">
              <Loading>{t('This is sent when the answer above has ended.')}</Loading>
              <Button onClick={() => attempt(call('turns.withdrawFollowUp', session.id))}>
                {t('Do not send')}
              </Button>
            </div>
          </div>
        )}
      </div>
    </div>
  );
}

const EarlierMessages = ({ history }: { history: Message[] }) => (
  <details className="earlier-messages">
    <summary className="muted">
      {t('{count, plural, one {# earlier message} other {# earlier messages}}', {
        count: history.length,
      })}
    </summary>
    {history.map(({ role, content }, index) => (
      <div key={index}>
        <span className="eyebrow">{roleNames.get(role) ?? role}</span>
        <p dir="auto">{content}</p>
      </div>
    ))}
  </details>
);
