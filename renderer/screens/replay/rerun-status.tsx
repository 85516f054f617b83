import type { BatchWait } from '#contract/batch';
import type { RerunProgress } from '#contract/rerun';
import { word } from '#contract/word';
import { call } from '../../bridge';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { dayAndTime } from '#contract/format';
import { attempt } from '../../ui/notices-store';
import { useReruns } from '../../replay/rerun-store';
import { t } from '../../ui/labels';

const waitReasons: Record<BatchWait['reason'], (until: string) => string> = {
  budget: (until) => t('The deployment’s budget allows the next question {until}.', { until }),
  'files-limit': (until) =>
    t('The document repository’s limit allows the next question {until}.', { until }),
  'gateway-limit': (until) => t('The gateway’s limit allows the next question {until}.', { until }),
  busy: () => t('Another batch is asking this deployment.'),
  'rate-limited': (until) => t('The server asked for a pause until {until}.', { until }),
};

/** Every re-run of several questions that is not over, and any that has paused. */
export function RerunStatus() {
  const open = useReruns((reruns) => reruns.open);
  return open
    .filter(({ questions, problem }) => questions > 1 || problem)
    .map((rerun) => <RerunLine key={rerun.sessionId} {...rerun} />);
}

function RerunLine({
  sessionId,
  deploymentName,
  answered,
  questions,
  wait,
  problem,
}: RerunProgress) {
  return (
    <Banner tone={problem ? 'warning' : 'accent'} role="status" aria-label={t('Re-run progress')}>
      <div className="row">
        <p className="grow">
          <strong>
            {t('{answered} of {questions} answered by {deploymentName}.', {
              answered,
              questions,
              deploymentName,
            })}
          </strong>{' '}
          {problem && `${word(problem.message)} ${word(problem.nextStep)}`}
          {wait && waitReasons[wait.reason](dayAndTime(wait.until))}
        </p>
        {problem && (
          <Button onClick={() => attempt(call('reruns.resume', sessionId))}>{t('Resume')}</Button>
        )}
        <Button onClick={() => attempt(call('reruns.stop', sessionId))}>
          {t('Stop the re-run')}
        </Button>
      </div>
    </Banner>
  );
}

export function BackendNotice() {
  if (!useReruns((reruns) => reruns.showsBackendNotice)) return null;
  return (
    <Banner tone="accent" role="note">
      <div className="row">
        <p className="grow">
          {t(
            'The backend route stores each re-run as a query of yours, and answers it with your own profile, not the citizen’s.',
          )}
        </p>
        <Button variant="pill" onClick={() => useReruns.setState({ showsBackendNotice: false })}>
          {t('Got it')}
        </Button>
      </div>
    </Banner>
  );
}
