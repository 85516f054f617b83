import { ChevronDown, FlaskConical } from 'lucide-react';
import type { DemoId } from '#contract/demo';
import { call } from '../bridge';
import { useCall } from '../loading/use-call';
import { Field } from '../ui/field';
import { t } from '../ui/labels';
import { attempt } from '../ui/notices-store';
import { Popover } from '../ui/popover';
import { Select } from '../ui/select';
import './demo-menu.css';

type Fees = 'old' | 'new';

const options: [Fees, string][] = [
  ['old', t('Old fees')],
  ['new', t('New fees ingested')],
];

/** Says on every screen that the data are invented, and holds the switch for the demo's documents. */
export const DemoMenu = ({ id }: { id: DemoId }) => (
  <Popover
    label={t('Demo · invented data')}
    trigger={
      <button
        type="button"
        className="badge"
        data-tone="accent"
        title={t('It runs on this computer')}
      >
        <FlaskConical aria-hidden />
        {t('Demo · invented data')}
        <ChevronDown aria-hidden />
      </button>
    }
  >
    <FeesSwitch id={id} />
  </Popover>
);

/** Plays the content team, so that a fix can be verified and then undone. */
function FeesSwitch({ id }: { id: DemoId }) {
  const { value, reload } = useCall('demo.controls', id);
  return (
    <div className="demo-menu">
      <Field
        label={t('Demo fees')}
        hint={t('Ingest Fees 2027.xlsx and retract the old fees, or put them back')}
      >
        <Select<Fees>
          options={options}
          value={value?.feesFixed ? 'new' : 'old'}
          onChange={(fees) =>
            attempt(call('demo.setFeesFixed', { id, fixed: fees === 'new' }).then(reload))
          }
        />
      </Field>
    </div>
  );
}
