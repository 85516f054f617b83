import { useState } from 'react';
import type { HealthReport } from '#contract/health';
import { serviceTypes, type ServiceType } from '#contract/monitoring';
import { refuse } from '#contract/problem';
import { call } from '../../bridge';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Select } from '../../ui/select';
import { AddressField, serviceAddress } from './address-field';
import { useSave } from '../../health/use-save';

const withNone = <Value extends string>(values: readonly Value[]) => [
  ['', 'None'] as const,
  ...values.map((value) => [value, value] as const),
];

export function AddServiceDialog({
  report,
  onClose,
}: {
  report: HealthReport;
  onClose: () => void;
}) {
  const [name, setName] = useState('');
  const [address, setAddress] = useState('');
  const [probePath, setProbePath] = useState('/health');
  const [type, setType] = useState<ServiceType | ''>('');
  const [neededBy, setNeededBy] = useState('');
  const { problem, save } = useSave(onClose);
  const names = report.services.map(({ service }) => service);

  async function add() {
    if (names.includes(name.trim())) {
      refuse('name-taken', `${name} is already listed.`, 'Open it in the table to change it.');
    }
    const settings = {
      address: serviceAddress(address, probePath),
      probePath,
      type: type || undefined,
      neededBy: neededBy || undefined,
    };
    await call('health.setService', {
      deploymentId: report.deploymentId,
      name: name.trim(),
      settings,
    });
  }

  return (
    <Dialog
      title="Add a service"
      onClose={onClose}
      onSubmit={() => save(add())}
      actions={
        <Button type="submit" variant="primary">
          Add service
        </Button>
      }
    >
      <Field label="Docker name">
        <input required value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <AddressField value={address} onChange={setAddress} probePath={probePath} />
      <Field label="Probe path">
        <input value={probePath} onChange={({ target }) => setProbePath(target.value)} />
      </Field>
      <Field label="Type">
        <Select options={withNone(serviceTypes.toSorted())} value={type} onChange={setType} />
      </Field>
      <Field label="Needed by">
        <Select options={withNone(names)} value={neededBy} onChange={setNeededBy} />
      </Field>
      {problem && <ProblemBanner problem={problem} />}
    </Dialog>
  );
}
