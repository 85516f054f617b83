import { useState } from 'react';
import type { HealthReport } from '#contract/health';
import { serviceTypes, type ServiceType } from '#contract/monitoring';
import { refuse } from '#contract/problem';
import { definePhrases } from '#contract/phrase';
import { call } from '../../bridge';
import { FormDialog } from '../../ui/form-dialog';
import { Field } from '../../ui/field';
import { t } from '../../ui/labels';
import { Select } from '../../ui/select';
import { AddressField, serviceAddress } from './address-field';

const says = definePhrases('add-service', {
  listed: '{name} is already listed.',
  openIt: 'Open it in the table to change it.',
});

const withNone = <Value extends string>(values: readonly Value[]) => [
  ['', t('None')] as const,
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
  const names = report.services.map(({ service }) => service);

  async function add() {
    if (names.includes(name.trim())) {
      refuse('name-taken', says.listed({ name }), says.openIt);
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
    <FormDialog
      title={t('Add a service')}
      onClose={onClose}
      action={t('Add service')}
      onSubmit={add}
    >
      <Field label={t('Docker name')}>
        <input required value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <AddressField value={address} onChange={setAddress} probePath={probePath} />
      <Field label={t('Probe path')}>
        <input value={probePath} onChange={({ target }) => setProbePath(target.value)} />
      </Field>
      <Field label={t('Type')}>
        <Select options={withNone(serviceTypes.toSorted())} value={type} onChange={setType} />
      </Field>
      <Field label={t('Needed by')}>
        <Select options={withNone(names)} value={neededBy} onChange={setNeededBy} />
      </Field>
    </FormDialog>
  );
}
