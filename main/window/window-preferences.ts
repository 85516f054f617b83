import { app, nativeTheme } from 'electron';
import { join } from 'node:path';
import { localeFor } from '#contract/locale';
import { preferencesSchema, type Preferences } from '#contract/preferences';
import { problemOf, type Problem } from '#contract/problem';
import { JsonFile } from '../runtime/json-file';

/** The preferences for this run. They still apply when their file cannot be read or written. */
export class WindowPreferences {
  current = preferencesSchema.parse({});
  problem: Problem | null = null;

  private readonly file;

  constructor(dataFolder: string) {
    this.file = new JsonFile(join(dataFolder, 'preferences.json'), 1, preferencesSchema);
    try {
      this.current = this.file.read();
    } catch (error) {
      this.problem = problemOf(error);
    }
  }

  /** Only once the app is ready. */
  applyTheme(): void {
    nativeTheme.themeSource = this.current.theme;
  }

  /** The locale of the window, or of an export in another language. */
  locale(language = this.current.language): string {
    const standIn = process.env.GENIE_CONSOLE_LANGUAGE;
    return localeFor(language, standIn ? [standIn] : app.getPreferredSystemLanguages());
  }

  /** Returns a problem the first time that saving fails. */
  change(change: Partial<Preferences>): Problem | null {
    this.current = { ...this.current, ...change };
    this.applyTheme();
    try {
      this.file.update((saved) => ({ ...saved, ...change }));
      return (this.problem = null);
    } catch (error) {
      return this.problem ? null : (this.problem = problemOf(error));
    }
  }
}
