import { useState } from 'react';
import { suiteNameLength, type SuiteListing } from '#contract/suite';
import { call } from '../bridge';
import { Field } from '../ui/field';
import { FormDialog } from '../ui/form-dialog';
import { t } from '../ui/labels';
import { openSuite } from './suites-store';

export const NameField = (props: { name: string; onChange: (name: string) => void }) => (
  <Field label={t('Name')}>
    <input
      required
      dir="auto"
      maxLength={suiteNameLength}
      value={props.name}
      onChange={({ target }) => props.onChange(target.value)}
    />
  </Field>
);

/** Renames `suite`, or makes a new one. */
export function NameDialog({ suite, onClose }: { suite?: SuiteListing; onClose: () => void }) {
  const [name, setName] = useState(suite?.name ?? '');
  return (
    <FormDialog
      title={suite ? t('Rename suite') : t('New suite')}
      action={suite ? t('Rename') : t('Create')}
      onClose={onClose}
      onSubmit={() =>
        suite
          ? call('suites.rename', { id: suite.id, name })
          : call('suites.create', name).then(openSuite)
      }
    >
      <NameField name={name} onChange={setName} />
    </FormDialog>
  );
}
