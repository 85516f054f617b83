import { lookedUpRetentionDays } from '#contract/session';
import { call } from '../../bridge';
import { setPreferences, usePreferences } from '../../preferences/preferences-store';
import { confirm } from '../../ui/confirm';
import { Field } from '../../ui/field';
import { attempt } from '../../ui/notices-store';
import { Select } from '../../ui/select';

const retentionPeriods = [7, 30, 90, 180, 365];

async function setRetention(retentionDays: number | null): Promise<void> {
  const agreed =
    retentionDays === null ||
    (await confirm({
      title: `Erase sessions after ${retentionDays} days?`,
      text: 'Older sessions that are not pinned are erased now. This cannot be undone.',
      action: 'Erase older sessions',
    }));
  if (!agreed) return;
  setPreferences({ retentionDays });
  await call('sessions.applyRetention');
}

export function RetentionField() {
  const { retentionDays } = usePreferences();
  const periods = new Set([...retentionPeriods, retentionDays ?? 7]);
  return (
    <Field
      label="Keep sessions"
      hint={`Pinned sessions always stay. Looked-up queries go after ${lookedUpRetentionDays} days.`}
    >
      <Select
        options={[
          ['', 'Until I delete them'],
          ...Array.from(periods, (days) => [String(days), `${days} days`] as const),
        ]}
        value={String(retentionDays ?? '')}
        onChange={(days) => attempt(setRetention(days ? Number(days) : null))}
      />
    </Field>
  );
}
