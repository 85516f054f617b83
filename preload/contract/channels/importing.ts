import { z } from 'zod';
import type { ImportResult } from '../importing';
import { call, event } from './channel';

export const importCalls = {
  /** Asks for files in a dialog; there are no results if it is cancelled. */
  'import.choose': call(z.void()).returns<ImportResult[]>(),
  /** The page cannot make this call. It hands a dropped file to the bridge, which finds its path. */
  'import.path': call(z.string()).returns<ImportResult>(),
  /** Pasted text, which has no name, or a file that is not on disk. */
  'import.bytes': call(
    z.object({ name: z.string().nullable(), bytes: z.instanceof(Uint8Array) }),
  ).returns<ImportResult>(),
};

export const importEvents = {
  /** Files were chosen in the dialog, and are being read. */
  'import.started': event(),
};
