import { consoleLanguageOptions } from '../../preferences/language-options';
import { setPreferences, usePreferences } from '../../preferences/preferences-store';
import { Field } from '../../ui/field';
import { t } from '../../ui/labels';
import { Select } from '../../ui/select';

export function LanguageField() {
  const language = usePreferences((preferences) => preferences.language);
  return (
    <Field label={t('Language')}>
      <Select
        options={[['system', t('Same as the system')], ...consoleLanguageOptions]}
        value={language}
        onChange={(language) => setPreferences({ language })}
      />
    </Field>
  );
}
