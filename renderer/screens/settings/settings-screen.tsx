import type { Preferences } from '#contract/preferences';
import { call } from '../../bridge';
import { DataSettings } from './data-settings';
import { ProxyPasswords } from '../../deployments/proxy-passwords';
import { KeyRecovery } from '../../encryption/locked-folder';
import { PolicySettings } from './policy-settings';
import { DeploymentSettings } from './deployment-settings';
import { LanguageField } from './language-field';
import { setPreferences, usePreferences } from '../../preferences/preferences-store';
import { started } from '../../preferences/started';
import { CopyButton } from '../../ui/copy-button';
import { Facts } from '../../ui/facts';
import { Field } from '../../ui/field';
import { t } from '../../ui/labels';
import { Select } from '../../ui/select';
import './settings.css';

const themes: [Preferences['theme'], string][] = [
  ['system', t('Same as the system')],
  ['light', t('Light')],
  ['dark', t('Dark')],
];

export default function SettingsScreen() {
  const { theme } = usePreferences();
  const { version, dataFolder } = started;
  return (
    <div className="screen settings">
      <h1>{t('Settings')}</h1>
      <KeyRecovery />
      <div className="settings-columns">
        <div className="stack">
          <PolicySettings />
          <DeploymentSettings />
          <ProxyPasswords />
          <section className="card stack" aria-label={t('This computer')}>
            <h2>{t('This computer')}</h2>
            <div className="settings-fields">
              <LanguageField />
              <Field label={t('Theme')}>
                <Select
                  options={themes}
                  value={theme}
                  onChange={(theme) => setPreferences({ theme })}
                />
              </Field>
            </div>
            <Facts
              of={{ [t('Version')]: version, [t('Data folder')]: <code>{dataFolder}</code> }}
            />
            <div>
              <CopyButton copy={() => call('app.copyDiagnostics')}>
                {t('Copy diagnostics')}
              </CopyButton>
            </div>
          </section>
        </div>
        <DataSettings />
      </div>
    </div>
  );
}
