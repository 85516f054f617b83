import { z } from 'zod';
import type { CommandName } from '../commands';
import type { FindingCode } from '../finding';
import type { Words } from '../phrase';
import { preferencesChangeSchema } from '../preferences';
import type { Problem } from '../problem';
import { call, event } from './channel';

export const appCalls = {
  /** What went wrong as the settings and the store were opened. */
  'app.openingProblems': call(z.void()).returns<Problem[]>(),
  'app.setPreferences': call(preferencesChangeSchema).returns(),
  /** Every kind of finding that this console can raise. */
  'app.findingNames': call(z.void()).returns<Record<FindingCode, Words>>(),
  'app.copy': call(z.string()).returns(),
  'app.copyDiagnostics': call(z.void()).returns(),
  'app.openLink': call(z.url({ protocol: /^https?$/ })).returns(),
  /** Shows a native menu, and gives the index of the label that was chosen. */
  'app.contextMenu': call(z.array(z.string())).returns<number | null>(),
};

export const appEvents = {
  'app.command': event<CommandName>(),
  'app.problem': event<Problem>(),
};
