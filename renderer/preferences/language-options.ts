import { consoleLanguageCodes, consoleLanguages } from '#contract/locale';

export const consoleLanguageOptions = consoleLanguageCodes.map(
  (code) => [code, consoleLanguages[code].name] as const,
);
