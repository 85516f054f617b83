import { use } from 'react';
import type { Preferences } from '#contract/preferences';
import { lookedUpRetentionDays } from '#contract/session';
import { call } from '../../bridge';
import { DeploymentSettings } from './deployment-settings';
import { LanguageField } from './language-field';
import { setPreferences, usePreferences } from '../../preferences/preferences-store';
import { startData } from '../../preferences/start-data';
import { confirm } from '../../ui/confirm';
import { CopyButton } from '../../ui/copy-button';
import { Facts } from '../../ui/facts';
import { Field } from '../../ui/field';
import { attempt } from '../../ui/notices-store';
import { Select } from '../../ui/select';
import './settings.css';

const themes: [Preferences['theme'], string][] = [
  ['system', 'Same as the system'],
  ['light', 'Light'],
  ['dark', 'Dark'],
];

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

export default function SettingsScreen() {
  const { theme, retentionDays } = usePreferences();
  const { version, dataFolder } = use(startData);
  const periods = new Set([...retentionPeriods, retentionDays ?? 7]);
  return (
    <div className="screen settings">
      <h1>Settings</h1>
      <DeploymentSettings />
      <section className="card stack" aria-label="This computer">
        <h2>This computer</h2>
        <div className="settings-fields">
          <LanguageField />
          <Field label="Theme">
            <Select
              options={themes}
              value={theme}
              onChange={(theme) => setPreferences({ theme })}
            />
          </Field>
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
        </div>
        <Facts of={{ Version: version, 'Data folder': <code>{dataFolder}</code> }} />
        <div>
          <CopyButton copy={() => call('app.copyDiagnostics')}>Copy diagnostics</CopyButton>
        </div>
      </section>
    </div>
  );
}
