import { join } from 'node:path';
import { preferencesSchema } from '#contract/preferences';
import { JsonFile } from '../runtime/json-file';

/** The days for which sessions are kept, as last saved. While that cannot be read, all are kept. */
export function savedRetentionDays(dataFolder: string): number | null {
  const file = new JsonFile(join(dataFolder, 'preferences.json'), 1, preferencesSchema);
  try {
    return file.read().retentionDays;
  } catch {
    return null;
  }
}
