import { currentLocale, languageOf, type ConsoleLanguage } from '#contract/locale';
import { t } from '../ui/labels';
import { Select } from '../ui/select';
import { consoleLanguageOptions } from './language-options';

export const pageLanguage = languageOf(currentLocale());

interface ExportLanguageProps {
  value: ConsoleLanguage;
  onChange: (language: ConsoleLanguage) => void;
}

/** Whoever reads an export may not read the window's language. */
export function ExportLanguage(props: ExportLanguageProps) {
  const label = t('Written in');
  return <Select aria-label={label} title={label} options={consoleLanguageOptions} {...props} />;
}
