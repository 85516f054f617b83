import { useState } from 'react';
import { lastDays, type Period } from '#contract/sweep';
import { startSweep } from '../../../sweep/sweep-store';
import { startOfDay } from '../../../ui/dates';
import { Field } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { t } from '../../../ui/labels';
import { Select } from '../../../ui/select';

const lengths = [1, 7, 14, 28].map(
  (days) =>
    [String(days), t('{days, plural, one {Today} other {The last # days}}', { days })] as const,
);

function periodOf(length: string, first: string, last: string): Period | null {
  if (length !== 'dates') return lastDays(Number(length));
  const [since = NaN, until = NaN] = [startOfDay(first), startOfDay(last, 1)];
  return since >= 0 && since < until ? { since, until } : null;
}

export function PeriodDialog({
  deploymentId,
  onClose,
}: {
  deploymentId: string;
  onClose: () => void;
}) {
  const [length, setLength] = useState('7');
  const [first, setFirst] = useState('');
  const [last, setLast] = useState('');
  const period = periodOf(length, first, last);
  return (
    <FormDialog
      title={t('Sweep a period')}
      action={t('Sweep')}
      disabled={!period}
      onSubmit={async () => period && startSweep(deploymentId, period)}
      onClose={onClose}
    >
      <Field
        label={t('Period')}
        hint={t('The period before it is read too, to show what changed.')}
      >
        <Select
          value={length}
          onChange={setLength}
          options={[...lengths, ['dates', t('Other dates')]]}
        />
      </Field>
      {length === 'dates' && (
        <div className="period-dates">
          <Field label={t('From')}>
            <input type="date" value={first} onChange={({ target }) => setFirst(target.value)} />
          </Field>
          <Field
            label={t('To')}
            error={first && last && !period ? t('This day is before the first') : undefined}
          >
            <input type="date" value={last} onChange={({ target }) => setLast(target.value)} />
          </Field>
        </div>
      )}
    </FormDialog>
  );
}
