import { z } from 'zod';
import { definePhrases, type Words } from './phrase';
import type { Problem } from './problem';
import { saying } from './saying';

const says = definePhrases('kept', {
  forDays: '{days, plural, one {# day} other {# days}}, unless pinned',
  untilDeleted: 'Until you delete them',
  giveId: 'Give the citizen’s user id',
});

/** One kind of thing that the data folder holds. */
export interface Holding {
  /** A stable kebab-case name, such as `suite-questions`. */
  kind: string;
  label: Words;
  count: number;
  /** For how long. */
  kept: Words;
}

export const keptFor = (days: number | null): Words =>
  days === null ? says.untilDeleted : says.forDays({ days });

export interface StoredData {
  holdings: Holding[];
  sessionsBytes: number;
  documentsBytes: number;
}

/** A user id, whole or short. Lists show a `#` before a short one, which may be copied with it. */
export const citizenIdSchema = z
  .string()
  .trim()
  .transform((id) => id.replace(/^#/, ''))
  .pipe(z.string().min(1, saying(says.giveId)).max(500));

/** What an erasure removes, and what it cannot. */
export interface ErasurePreview {
  found: Holding[];
  /** Citizens' sessions that were saved with no user id, and so may be this citizen's. */
  sessionsWithoutId: number;
  unreached: Words[];
}

export type EncryptionState =
  | { kind: 'plain' }
  | { kind: 'encrypted'; keyIn: 'keychain' | 'environment' }
  /** Nothing is read from the data folder's databases, or saved to them. */
  | { kind: 'locked'; problem: Problem };
