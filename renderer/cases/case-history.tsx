import { useState } from 'react';
import { casesSuiteName, type Case } from '#contract/case';
import { describeEvent } from '#contract/case-wording';
import { dayAndTime } from '#contract/format';
import { word } from '#contract/word';
import { openSession } from '../ask/ask-store';
import { call } from '../bridge';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import { attempt } from '../ui/notices-store';
import { Section } from '../ui/section';
import './cases.css';
import { CloseDialog } from './close-dialog';
import { ReplyDialog } from './reply-dialog';

interface CaseHistoryProps {
  held: Case;
  /** That of the citizen's question, if it named one. */
  language: string | null;
}

export function CaseHistory({ held, language }: CaseHistoryProps) {
  const { turnId, history, state, guarded } = held;
  const [dialog, setDialog] = useState<'reply' | 'close' | null>(null);
  const closeDialog = () => setDialog(null);
  return (
    <Section title={t('Case')}>
      <ol className="plain-list case-history">
        {history.map((event, index) => (
          <li key={index}>
            <span className="muted">{dayAndTime(event.timestamp)}</span>
            <span>
              {word(describeEvent(event))}{' '}
              {event.type === 'verification' && event.answersIn && (
                <Button variant="link" onClick={() => openSession(event.answersIn)}>
                  {t('Show the answers')}
                </Button>
              )}
            </span>
          </li>
        ))}
      </ol>
      <div className="row case-actions">
        <Button variant="link" onClick={() => setDialog('reply')}>
          {t('Reply to the citizen')}
        </Button>
        {!guarded && state !== 'closed' && (
          <Button variant="link" onClick={() => attempt(call('cases.guard', turnId))}>
            {t('Add to the suite “{suite}”', { suite: casesSuiteName })}
          </Button>
        )}
        <Button
          variant="link"
          onClick={() =>
            state === 'closed' ? attempt(call('cases.reopen', turnId)) : setDialog('close')
          }
        >
          {state === 'closed' ? t('Open the case again') : t('Close the case')}
        </Button>
      </div>
      {dialog === 'reply' && <ReplyDialog held={held} language={language} onClose={closeDialog} />}
      {dialog === 'close' && <CloseDialog turnId={turnId} onClose={closeDialog} />}
    </Section>
  );
}
