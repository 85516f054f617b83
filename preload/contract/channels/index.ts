import type { z } from 'zod';
import type { ImportResult } from '../importing';
import type { Result } from '../problem';
import { appCalls, appEvents } from './app';
import { caseCalls, caseEvents } from './cases';
import { causeCalls, causeEvents } from './causes';
import type { OutputOf, PayloadOf } from './channel';
import { connectionCheckCalls, connectionCheckEvents } from './connection-check';
import { demoCalls } from './demo';
import { deploymentCalls, deploymentEvents } from './deployments';
import { documentCalls, documentEvents } from './documents';
import { escalationCalls } from './escalation';
import { importCalls, importEvents } from './importing';
import { healthCalls, healthEvents } from './health';
import { logCalls } from './logs';
import { protectionCalls } from './protection';
import { queryCalls } from './queries';
import { replayCalls, replayEvents } from './replay';
import { sessionCalls, sessionEvents } from './sessions';
import { startCalls } from './start';
import { suiteCalls, suiteEvents } from './suites';
import { supportCalls } from './support';
import { sweepCalls, sweepEvents } from './sweep';
import { telemetryCalls } from './telemetry';
import { turnCalls, turnEvents } from './turns';

/** The calls that need main's core. */
export const coreCalls = {
  ...appCalls,
  ...caseCalls,
  ...causeCalls,
  ...connectionCheckCalls,
  ...demoCalls,
  ...deploymentCalls,
  ...documentCalls,
  ...escalationCalls,
  ...importCalls,
  ...healthCalls,
  ...logCalls,
  ...protectionCalls,
  ...queryCalls,
  ...replayCalls,
  ...suiteCalls,
  ...sessionCalls,
  ...supportCalls,
  ...sweepCalls,
  ...telemetryCalls,
  ...turnCalls,
};

/** All that the window can ask of main. The bridge and main's checks are derived from it. */
export const calls = { ...startCalls, ...coreCalls };

/** All that main can tell the window. */
export const events = {
  ...appEvents,
  ...caseEvents,
  ...causeEvents,
  ...connectionCheckEvents,
  ...deploymentEvents,
  ...documentEvents,
  ...importEvents,
  ...healthEvents,
  ...replayEvents,
  ...suiteEvents,
  ...sessionEvents,
  ...sweepEvents,
  ...turnEvents,
};

/** The page must not name a path for main to read, so the bridge keeps this call to itself. */
export const pathCall = 'import.path';

export type CallName = Exclude<keyof typeof calls, typeof pathCall>;
export type CallInput<Name extends CallName> = z.input<(typeof calls)[Name]['input']>;
export type CallOutput<Name extends CallName> = OutputOf<(typeof calls)[Name]>;

export type EventName = keyof typeof events;
export type EventPayload<Name extends EventName> = PayloadOf<(typeof events)[Name]>;

export interface Bridge {
  calls: { [Name in CallName]: (input?: CallInput<Name>) => Promise<Result<CallOutput<Name>>> };
  /**
   * Each returns a function that ends the subscription. An event crosses as the JSON of
   * `{ payload }`: the context bridge copies one string far faster than many small objects.
   */
  events: Record<EventName, (listener: (json: string) => void) => () => void>;
  /** Imports a dropped or pasted file by its path. Null for one that is not on disk. */
  importFile: (file: File) => Promise<Result<ImportResult> | null>;
}
