import { retentionUnder } from '#contract/policy';
import { lookedUpRetentionDays } from '#contract/session';
import { call } from '../../bridge';
import { setPreferences, usePreferences } from '../../preferences/preferences-store';
import { started } from '../../preferences/started';
import { confirm } from '../../ui/confirm';
import { Field } from '../../ui/field';
import { t } from '../../ui/labels';
import { attempt } from '../../ui/notices-store';
import { Select } from '../../ui/select';

const retentionPeriods = [7, 30, 90, 180, 365];

async function setRetention(retentionDays: number | null): Promise<void> {
  const agreed =
    retentionDays === null ||
    (await confirm({
      title: t('Erase sessions after {retentionDays} days?', { retentionDays }),
      text: t('Older sessions that are not pinned are erased now. This cannot be undone.'),
      action: t('Erase older sessions'),
      erases: true,
    }));
  if (!agreed) return;
  setPreferences({ retentionDays });
  await call('sessions.applyRetention');
}

export function RetentionField() {
  const { policy } = started;
  const retentionDays = retentionUnder(policy, usePreferences().retentionDays);
  const periods = new Set(
    [null, ...retentionPeriods, retentionDays].map((days) => retentionUnder(policy, days)),
  );
  return (
    <Field
      label={t('Keep sessions')}
      hint={t(
        'Pinned sessions always stay. Looked-up queries go after {days, plural, one {# day} other {# days}}.',
        { days: Math.min(lookedUpRetentionDays, retentionDays ?? Infinity) },
      )}
    >
      <Select
        options={Array.from(
          periods,
          (days) =>
            [
              String(days ?? ''),
              days === null ? t('Until I delete them') : t('{days} days', { days }),
            ] as const,
        )}
        value={String(retentionDays ?? '')}
        onChange={(days) => attempt(setRetention(days ? Number(days) : null))}
      />
    </Field>
  );
}
