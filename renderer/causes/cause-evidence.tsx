import type { Explanation, QuotedPassage } from '#contract/cause';
import { dayAndTime } from '#contract/format';
import type { SavedTurn } from '#contract/session';
import { useTurnDeployment } from '../turns/use-turn-deployment';
import { Button } from '../ui/button';
import { rich, t } from '../ui/labels';
import { Section } from '../ui/section';
import { findCause, useEnquiry } from './enquiry-store';
import { PassageCard } from './passage-card';
import { Steps } from './steps';

const shownUnread = 50;

export function CauseEvidence({
  turn,
  explanation,
}: {
  turn: SavedTurn;
  explanation: Explanation;
}) {
  const { complaint, wrongValue, wrong, right, others, unread, foundAt } = explanation;
  const deploymentId = useTurnDeployment(turn)?.id;
  const { work } = useEnquiry(turn.id);
  const follow = ({ documentId, position }: QuotedPassage) =>
    findCause(turn.id, deploymentId ?? '', { ...complaint, passage: { documentId, position } });

  return (
    <>
      {(wrong ?? right) && (
        <div className="passage-pair">
          {wrong && (
            <Section
              title={t('Where “{text}” came from', {
                text: wrongValue?.text ?? complaint.wrongText,
              })}
            >
              <PassageCard passage={wrong} deploymentId={deploymentId} tone="warning" />
            </Section>
          )}
          {right && (
            <Section title={t('Where “{shouldSay}” is', { shouldSay: complaint.shouldSay })}>
              <PassageCard passage={right} deploymentId={deploymentId} tone="good" />
            </Section>
          )}
        </div>
      )}
      <Section title={t('How far the right answer got')}>
        <Steps explanation={explanation} deploymentId={deploymentId} />
      </Section>
      {others.length > 0 && (
        <details>
          <summary>
            {rich('{count, plural, one {# other passage} other {# other passages}} with “{text}”', {
              count: others.length,
              text: <bdi>{complaint.shouldSay}</bdi>,
            })}
          </summary>
          <div className="stack">
            {others.map((passage, index) => (
              <PassageCard key={index} passage={passage} deploymentId={deploymentId} tone="good">
                <div className="row">
                  <Button disabled={work !== undefined} onClick={() => follow(passage)}>
                    {t('Follow this passage')}
                  </Button>
                </div>
              </PassageCard>
            ))}
          </div>
        </details>
      )}
      {unread.length > 0 && (
        <details>
          <summary>
            {t('{count, plural, one {# document} other {# documents}} could not be searched', {
              count: unread.length,
            })}
          </summary>
          <ul className="unread-documents">
            {unread.slice(0, shownUnread).map((name, index) => (
              <li key={index} dir="auto">
                {name}
              </li>
            ))}
          </ul>
          <p className="muted">
            {t('The Documents screen lists them all, with the reason for each.')}
          </p>
        </details>
      )}
      <p className="muted">
        {t('The documents are quoted as they were {date}.', { date: dayAndTime(foundAt) })}
      </p>
    </>
  );
}
