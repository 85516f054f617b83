import { z } from 'zod';
import type { AccessEntry } from '../access-log';
import {
  citizenIdSchema,
  type EncryptionState,
  type ErasurePreview,
  type StoredData,
} from '../protection';
import { call } from './channel';

const accessFilter = z.object({ userId: citizenIdSchema.nullable() });

export const protectionCalls = {
  'protection.stored': call(z.void()).returns<StoredData>(),
  'protection.previewErasure': call(citizenIdSchema).returns<ErasurePreview>(),
  'protection.erase': call(citizenIdSchema).returns<ErasurePreview>(),
  'protection.encryption': call(z.void()).returns<EncryptionState>(),
  'protection.encrypt': call(z.void()).returns<boolean>(),
  'protection.recoveryKey': call(z.void()).returns<string>(),
  'protection.recover': call(z.string().max(1000)).returns(),
  'protection.accessLog': call(accessFilter).returns<AccessEntry[]>(),
  /** Gives the path that was chosen, or null. */
  'protection.exportAccessLog': call(accessFilter).returns<string | null>(),
};
