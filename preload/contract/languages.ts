import { definePhrases, type Words } from './phrase';

/** GENIE.AI's 14 locales, by the upper-case code that ChatQnA compares with. */
export const languageNames: Readonly<Record<string, Words>> = definePhrases('language', {
  EN: 'English',
  AR: 'Arabic',
  BN: 'Bengali',
  ZH: 'Chinese',
  FR: 'French',
  DE: 'German',
  ID: 'Indonesian',
  MAN: 'Mandinka',
  PT: 'Portuguese',
  RU: 'Russian',
  ST: 'Sesotho',
  ES: 'Spanish',
  SW: 'Swahili',
  TH: 'Thai',
});

export const languageName = (code: string) => languageNames[code] ?? code;
