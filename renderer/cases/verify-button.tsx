import { asksToVerify, type Case } from '#contract/case';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import { useVerifying } from './use-verifying';

/** Stop is elsewhere, beside the progress, so that a double click cannot start and then stop. */
export function VerifyButton({ held }: { held: Case }) {
  const { running, start } = useVerifying([held]);
  return (
    <Button
      title={t('Asks the question {count, number} times, as the citizen did', {
        count: asksToVerify,
      })}
      aria-busy={running.length > 0}
      onClick={start}
    >
      {t('Verify fix')}
    </Button>
  );
}
