import { z } from 'zod';
import type { BatchEstimate } from '../batch';
import type { Comparison, SourceStability } from '../comparison';
import type { TurnAddress } from '../preferences';
import { mostRepeats, rerunPlanSchema, type RerunProgress } from '../rerun';
import { call, event } from './channel';

export const replayCalls = {
  /** Takes two turn ids. */
  'replay.compare': call(z.object({ a: z.string(), b: z.string() })).returns<Comparison>(),
  'replay.stability': call(z.array(z.string()).max(mostRepeats)).returns<SourceStability>(),
  /** Has both demos answer, and gives the two sides at once, before their answers have come. */
  'replay.recordDemo': call(z.void()).returns<Record<'a' | 'b', TurnAddress>>(),
  'reruns.estimate': call(
    z.object({ deploymentId: z.string(), questions: z.int().min(1).max(1_000_000) }),
  ).returns<BatchEstimate>(),
  /** Gives the id of a new session for each deployment. */
  'reruns.start': call(rerunPlanSchema).returns<string[]>(),
  'reruns.list': call(z.void()).returns<RerunProgress[]>(),
  'reruns.stop': call(z.string()).returns(),
  'reruns.resume': call(z.string()).returns(),
};

export const replayEvents = {
  'reruns.changed': event<RerunProgress[]>(),
};
