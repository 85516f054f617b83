import { useEffect } from 'react';
import { describeWait } from '#contract/batch-wording';
import { asksToVerify, type Case, type VerifyProgress } from '#contract/case';
import type { CaseEvent } from '#contract/case-history';
import { describeEvent, verificationTones } from '#contract/case-wording';
import { dayAndTime } from '#contract/format';
import { sentences } from '#contract/phrase';
import { word } from '#contract/word';
import { call } from '../bridge';
import { Banner } from '../ui/banner';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import { attempt } from '../ui/notices-store';
import './cases.css';
import { useVerifying } from './use-verifying';

function describeProgress({ answered, wait }: VerifyProgress): string {
  if (answered === null) return t('Waiting for other cases to be verified.');
  if (wait) return describeWait(wait);
  return answered < asksToVerify
    ? t('Asking again: {number, number} of {count, number}.', {
        number: answered + 1,
        count: asksToVerify,
      })
    : t('Reading the answers and the documents.');
}

/** A cause that has not changed stands right below, so it is not told again. */
const describeNews = (news: CaseEvent, { cause }: Case) =>
  describeEvent(
    news.type === 'verification' && news.failure?.code === cause ? { ...news, detail: null } : news,
  );

/** The news of a case: a verification under way, what the last one found, and changed documents. */
export function CaseStatus({ held }: { held: Case }) {
  const { turnId, history, changes } = held;
  const { running, stop } = useVerifying([held]);
  useEffect(() => {
    const look = () => attempt(call('cases.lookAtDocuments', turnId));
    look();
    // The documents are changed in another program.
    addEventListener('focus', look);
    return () => removeEventListener('focus', look);
  }, [turnId]);

  const [progress] = running;
  if (progress) {
    return (
      <Banner
        tone="accent"
        className="banner case-progress"
        role="group"
        aria-label={t('Verification')}
      >
        <p className="grow">{describeProgress(progress)}</p>
        <Button onClick={stop}>{t('Stop')}</Button>
      </Banner>
    );
  }
  const news = history.findLast(({ type }) => !['cause', 'guarded', 'handed-on'].includes(type));
  const [change, ...moreChanges] = changes;
  return (
    <>
      {(news?.type === 'verification' || news?.type === 'failed-in-run') && (
        <Banner
          tone={news.type === 'verification' ? verificationTones[news.state] : 'fault'}
          role="group"
          aria-label={t('Verification')}
        >
          <p>
            {word(describeNews(news, held))}{' '}
            <span className="muted">{dayAndTime(news.timestamp)}</span>
          </p>
        </Banner>
      )}
      {change && (
        <Banner tone="accent" role="group" aria-label={t('Worth verifying')}>
          <p>
            <strong>{t('Worth verifying.')}</strong> {word(sentences(change, ...moreChanges))}
          </p>
        </Banner>
      )}
    </>
  );
}
