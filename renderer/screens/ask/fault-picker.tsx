import { demoFaults, type DemoFault, type DemoId } from '#contract/demo';
import { call } from '../../bridge';
import { attempt } from '../../ui/notices-store';
import { Select } from '../../ui/select';
import { useCall } from '../../loading/use-call';

const options = Object.entries(demoFaults) as [DemoFault, string][];

export function FaultPicker({ id }: { id: DemoId }) {
  const { value, reload } = useCall('demo.controls', id);
  const fault = value?.fault ?? 'none';
  return (
    <Select
      variant="pill"
      aria-label="Demo fault"
      title="Have the demo get something wrong"
      data-active={fault !== 'none'}
      options={options}
      value={fault}
      onChange={(fault) => attempt(call('demo.setFault', { id, fault }).then(reload))}
    />
  );
}
