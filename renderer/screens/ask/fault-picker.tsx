import { demoFaults, type DemoFault, type DemoId } from '#contract/demo';
import type { Route } from '#contract/question';
import { useDraft } from '../../ask/ask-store';
import { call } from '../../bridge';
import { FeesSwitch } from '../../demo/fees-switch';
import { attempt } from '../../ui/notices-store';
import { Select } from '../../ui/select';
import { useCall } from '../../loading/use-call';
import { whyIdle } from './idle-fault';

const options = Object.entries(demoFaults) as [DemoFault, string][];

export function FaultPicker({ id, route }: { id: DemoId; route: Route }) {
  const { value, reload } = useCall('demo.controls', id);
  const fault = value?.fault ?? 'none';
  const note = useDraft((draft) => whyIdle(fault, draft, route));
  return (
    <>
      <Select
        variant="pill"
        aria-label="Demo fault"
        title="Have the demo get something wrong"
        data-active={fault !== 'none'}
        options={options}
        value={fault}
        onChange={(fault) => attempt(call('demo.setFault', { id, fault }).then(reload))}
      />
      <FeesSwitch id={id} />
      {note && (
        <span className="muted" role="status">
          {note}
        </span>
      )}
    </>
  );
}
