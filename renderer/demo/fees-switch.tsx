import type { DemoId } from '#contract/demo';
import { call } from '../bridge';
import { useCall } from '../loading/use-call';
import { t } from '../ui/labels';
import { attempt } from '../ui/notices-store';
import { Select } from '../ui/select';

type Fees = 'old' | 'new';

const options: [Fees, string][] = [
  ['old', t('Old fees')],
  ['new', t('New fees ingested')],
];

/** Plays the content team, so that a fix can be verified and then undone. */
export function FeesSwitch({ id }: { id: DemoId }) {
  const { value, reload } = useCall('demo.controls', id);
  const fixed = value?.feesFixed ?? false;
  return (
    <Select<Fees>
      variant="pill"
      aria-label={t('Demo fees')}
      title={t('Ingest Fees 2027.xlsx and retract the old fees, or put them back')}
      data-active={fixed}
      options={options}
      value={fixed ? 'new' : 'old'}
      onChange={(fees) =>
        attempt(call('demo.setFeesFixed', { id, fixed: fees === 'new' }).then(reload))
      }
    />
  );
}
