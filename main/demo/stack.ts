import { setImmediate, setTimeout } from 'node:timers/promises';
import type { DemoFault } from '#contract/demo';
import type { KnowledgeBase } from './knowledge-base/knowledge-base';
import { Telemetry } from './monitoring/telemetry';
import { Switchboard } from './switchboard';

/** What the services of one demo deployment share. */
export interface Stack {
  knowledgeBase: KnowledgeBase;
  switches: Switchboard;
  telemetry: Telemetry;
  /** The factor on every delay. */
  pace: number;
  wait(ms: number): Promise<void>;
}

interface StackOptions {
  pace: number;
  fault?: DemoFault;
  /** Ends all waiting. */
  signal?: AbortSignal;
}

export const createStack = (
  knowledgeBase: KnowledgeBase,
  { pace, fault, signal }: StackOptions,
): Stack => ({
  knowledgeBase,
  switches: new Switchboard(fault),
  telemetry: new Telemetry(),
  pace,
  wait: (ms) =>
    pace > 0 ? setTimeout(ms * pace, undefined, { signal }) : setImmediate(undefined, { signal }),
});
