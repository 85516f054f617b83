import { Play, Square } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { BatchWait } from '#contract/batch';
import { describeWait } from '#contract/batch-wording';
import type { SuiteListing } from '#contract/suite';
import type { SuiteRun } from '#contract/suite-run';
import { call } from '../../bridge';
import { ProblemRemedy } from '../../deployments/problem-remedy';
import { Banner, ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { attempt } from '../../ui/notices-store';
import { useCall } from '../../loading/use-call';
import { t } from '../../ui/labels';
import { RunDialog } from './run-dialog';

const share = ({ answered, total }: Pick<SuiteRun, 'answered' | 'total'>) =>
  t('{answered, number} of {total, number} answered', { answered, total });

/** How far a run is, with the way to stop it or go on. Nothing once it is whole. */
export function RunStatus({ suite, run }: { suite: SuiteListing; run: SuiteRun }) {
  const [resuming, setResuming] = useState(false);
  if (run.running) return <Progress run={run} />;
  if (run.answered === run.total) return null;
  const resume = (
    <Button onClick={() => setResuming(true)}>
      <Play aria-hidden /> {t('Resume')}
    </Button>
  );
  return (
    <>
      {run.problem ? (
        <ProblemBanner problem={run.problem}>
          <p>{t('Paused with {share}.', { share: share(run) })}</p>
          <ProblemRemedy problem={run.problem} deploymentId={run.deploymentId}>
            {resume}
          </ProblemRemedy>
        </ProblemBanner>
      ) : (
        <Banner tone="warning">
          <div className="row">
            <span className="grow">{t('Stopped with {share}.', { share: share(run) })}</span>
            {resume}
          </div>
        </Banner>
      )}
      {resuming && <RunDialog suite={suite} resumed={run} onClose={() => setResuming(false)} />}
    </>
  );
}

function Progress({ run }: { run: SuiteRun }) {
  const { value: live } = useCall('suites.progress', run.id, { reloadOn: 'suites.progressed' });
  const { answered, total } = live ?? run;
  return (
    <Banner tone="accent">
      <div className="row">
        <span>{share(live ?? run)}</span>
        <progress className="grow" aria-label={t('Progress')} value={answered} max={total} />
        <Button onClick={() => attempt(call('suites.stop', run.id))}>
          <Square aria-hidden /> {t('Stop')}
        </Button>
      </div>
      {live?.wait && <Countdown key={live.wait.until} wait={live.wait} />}
    </Banner>
  );
}

function Countdown({ wait }: { wait: BatchWait }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    // The wall clock could be set back meanwhile.
    const offset = Date.now() - performance.now();
    const timer = setInterval(() => setNow(offset + performance.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <p role="timer">{describeWait(wait, now)}</p>;
}
