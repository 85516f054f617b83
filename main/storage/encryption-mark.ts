import { createHmac } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import type { Problem } from '#contract/problem';
import { JsonFile } from '../runtime/json-file';

/** How a data folder's databases are to be opened. */
export interface FolderAccess {
  /** Null for a plain folder. */
  key: string | null;
  /** Why its databases must be left alone. They live in memory then. */
  locked: Problem | null;
}

export const plainFolder: FolderAccess = { key: null, locked: null };

const markSchema = z.object({ keyCheck: z.string().optional() });

const markIn = (dataFolder: string) =>
  new JsonFile(join(dataFolder, 'encryption.json'), 1, markSchema);

const keyCheckOf = (key: string) =>
  createHmac('sha256', Buffer.from(key, 'hex')).update('genie-console data folder').digest('hex');

/** To SQLite a wrong key looks like damage. The mark tells the two apart, and gives nothing away. */
export const markEncrypted = (dataFolder: string, key: string) =>
  void markIn(dataFolder).update(() => ({ keyCheck: keyCheckOf(key) }));

export const isMarked = (dataFolder: string) => markIn(dataFolder).read().keyCheck !== undefined;

export const fitsMark = (dataFolder: string, key: string) =>
  markIn(dataFolder).read().keyCheck === keyCheckOf(key);
