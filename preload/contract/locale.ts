// Which language the console speaks. It is English unless an edge asks for another.

/** Each translation by its English pattern, so that a changed English text counts as missing. */
export type Catalogue = Readonly<Record<string, string>>;

export const english = 'en-GB';

/** The console's own languages, each under its own name, with the locale that it has by default. */
export const consoleLanguages = {
  en: { name: 'English', locale: english, load: () => Promise.resolve({ default: {} }) },
  es: { name: 'Español', locale: 'es', load: () => import('./catalogues/es.json') },
  fr: { name: 'Français', locale: 'fr', load: () => import('./catalogues/fr.json') },
};
export type ConsoleLanguage = keyof typeof consoleLanguages;
export const consoleLanguageCodes = Object.keys(consoleLanguages) as ConsoleLanguage[];

const knownLanguageOf = (tag: string) =>
  consoleLanguageCodes.find((code) => new RegExp(`^${code}(-([A-Z]{2}|\\d{3}))?$`).test(tag));

export const languageOf = (tag: string): ConsoleLanguage => knownLanguageOf(tag) ?? 'en';

/** The system's region is kept, since El Salvador writes 1,500.50 where Spain writes 1500,50. */
export function localeFor(choice: ConsoleLanguage | 'system', system: readonly string[]): string {
  const language =
    choice === 'system' ? (system.map(knownLanguageOf).find(Boolean) ?? 'en') : choice;
  if (language === 'en') return english;
  return (
    system.find((tag) => knownLanguageOf(tag) === language) ?? consoleLanguages[language].locale
  );
}

let spoken: { locale: string; catalogue: Catalogue } = { locale: english, catalogue: {} };

async function load(locale: string): Promise<typeof spoken> {
  return { locale, catalogue: (await consoleLanguages[languageOf(locale)].load()).default };
}

export const currentLocale = () => spoken.locale;

/** The pattern in the current language, or as it is where that has no translation. */
export const translated = (pattern: string) =>
  (Object.hasOwn(spoken.catalogue, pattern) && spoken.catalogue[pattern]) || pattern;

/** For the page, which has one language for as long as it lives. */
export async function speak(locale: string): Promise<void> {
  spoken = await load(locale);
}

/** For main, whose JSON stays English: the locale holds only until `write` returns or awaits. */
export async function inLocale<Result>(locale: string, write: () => Result): Promise<Result> {
  const wanted = await load(locale);
  const before = spoken;
  spoken = wanted;
  try {
    return write();
  } finally {
    spoken = before;
  }
}

/** Makes something once for each locale, when it is first needed. */
export function perLocale<Made>(make: (locale: string) => Made): () => Made {
  const made = new Map<string, Made>();
  return () => {
    const value = made.get(spoken.locale) ?? make(spoken.locale);
    made.set(spoken.locale, value);
    return value;
  };
}
