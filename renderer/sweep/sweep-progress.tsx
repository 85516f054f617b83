import { describeWait } from '#contract/batch-wording';
import type { SweepProgress as Progress, SweepStatus } from '#contract/sweep';
import { word } from '#contract/word';
import { call } from '../bridge';
import { useCall } from '../loading/use-call';
import { Button } from '../ui/button';
import { Loading } from '../ui/empty-state';
import { t } from '../ui/labels';
import { attempt } from '../ui/notices-store';

/** Null while no sweep runs or is paused. */
export function useSweepStatus(deploymentId: string): SweepStatus | null {
  const { value, loading } = useCall('sweep.status', deploymentId, {
    reloadOn: 'sweep.progressed',
  });
  return loading ? null : (value ?? null);
}

function describe({ step, done, total, wait }: Progress): string {
  if (wait) return word(describeWait(wait));
  if (total === null) return step === 'checking' ? t('Reading the documents…') : t('Counting…');
  if (step === 'checking') return t('Checked {done, number} of {total, number}', { done, total });
  return step === 'reading'
    ? t('Read {done, number} of {total, number}', { done, total })
    : t('The period before: {done, number} of {total, number}', { done, total });
}

export const SweepProgress = (props: { deploymentId: string; progress: Progress }) => (
  <div className="row">
    <span className="grow">
      <Loading>{describe(props.progress)}</Loading>
    </span>
    <Button onClick={() => attempt(call('sweep.stop', props.deploymentId))}>{t('Stop')}</Button>
  </div>
);
