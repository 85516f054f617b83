import type { Case } from '#contract/case';
import type { Verification } from '#contract/case-history';
import { describeVerification, verificationTones } from '#contract/case-wording';
import { word } from '#contract/word';
import { openSession } from '../ask/ask-store';
import { Banner } from '../ui/banner';
import { Button } from '../ui/button';
import { t } from '../ui/labels';

interface VerificationAnswersProps {
  held: Case;
  verification: Verification;
}

/** Heads a session that was asked to verify a case, with what came of it and the way back. */
export const VerificationAnswers = ({ held, verification }: VerificationAnswersProps) => (
  <Banner tone={verificationTones[verification.state]} role="group" aria-label={t('Verification')}>
    <p>
      <strong>
        {word(describeVerification({ ...verification, failure: null, detail: null }))}
      </strong>{' '}
      {t('These answers should say “{shouldSay}”.', { shouldSay: held.shouldSay })}{' '}
      <Button variant="link" onClick={() => openSession(held.sessionId, held.turnId)}>
        {t('Show the case')}
      </Button>
    </p>
  </Banner>
);
