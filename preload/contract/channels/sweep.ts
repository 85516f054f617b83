import { z } from 'zod';
import { consoleLanguageCodes } from '../locale';
import {
  periodSchema,
  selectionSchema,
  type Reach,
  type SweepStatus,
  type SweepSummary,
  type SweptAnswer,
  type Topic,
} from '../sweep';
import { call, event } from './channel';

const deploymentId = z.string();
const inDeployment = z.object({ deploymentId });
const selected = inDeployment.extend({ selection: selectionSchema });

export const sweepCalls = {
  /** Starts a sweep, whose progress and failure `sweep.status` gives. */
  'sweep.start': call(
    inDeployment.extend({
      period: periodSchema,
      compare: z.boolean().default(true),
      checkSupport: z.boolean().default(false),
    }),
  ).returns(),
  'sweep.stop': call(deploymentId).returns(),
  'sweep.status': call(deploymentId).returns<SweepStatus | null>(),
  /** Of the period that was last swept. It contacts nobody. */
  'sweep.summary': call(deploymentId).returns<SweepSummary | null>(),
  'sweep.topics': call(inDeployment.extend({ period: periodSchema })).returns<Topic[]>(),
  /** Keys, newest first, for `sweep.answers`. */
  'sweep.select': call(selected).returns<number[]>(),
  'sweep.answers': call(z.array(z.int()).max(500)).returns<SweptAnswer[]>(),
  'sweep.markStaff': call(
    inDeployment.extend({ userId: z.string(), isStaff: z.boolean() }),
  ).returns(),
  /** Null where no sweep has read anything. With a `value`, only answers that say it. */
  'sweep.reach': call(
    inDeployment.extend({ documents: z.array(z.string()), value: z.string().optional() }),
  ).returns<Reach | null>(),
  /** Gives the file's path, or null if the user cancels. */
  'sweep.save': call(
    inDeployment.extend({
      period: periodSchema,
      format: z.enum(['html', 'csv']),
      language: z.enum(consoleLanguageCodes).default('en'),
    }),
  ).returns<string | null>(),
  /** Adds the most asked of the selected questions, and gives their number. */
  'sweep.makeSuite': call(
    selected.extend({ name: z.string().trim().min(1).max(200), most: z.int().min(1) }),
  ).returns<number>(),
};

export const sweepEvents = {
  'sweep.progressed': event(),
  'sweep.changed': event(),
};
