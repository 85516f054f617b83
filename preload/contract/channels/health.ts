import { z } from 'zod';
import { deploymentSchema } from '../deployment';
import {
  historyMinutes,
  type HealthHistory,
  type HealthReport,
  type OfferedSettings,
} from '../health';
import { monitoringSchema, serviceNameSchema, serviceSettingsSchema } from '../monitoring';
import type { Words } from '../phrase';
import type { SavedTurn } from '../session';
import { call, event } from './channel';

const deploymentId = z.string();

export type TestResult = Pick<SavedTurn, 'id' | 'sessionId' | 'verdict' | 'timing'>;

export const healthCalls = {
  /** Names the one deployment to probe. Reports follow as events. */
  'health.watch': call(deploymentId.nullable()).returns<HealthReport | null>(),
  /** Probes now, and wakes a demo that has not been used. */
  'health.check': call(deploymentId).returns(),
  'health.history': call(
    z.object({ deploymentId, minutes: z.literal(historyMinutes) }),
  ).returns<HealthHistory>(),
  'health.askTestQuestion': call(deploymentId).returns<TestResult>(),
  'health.setTestQuestion': call(
    z.object({ deploymentId, text: monitoringSchema.shape.testQuestion }),
  ).returns(),
  /** Null removes an added service. */
  'health.setService': call(
    z.object({ deploymentId, name: serviceNameSchema, settings: serviceSettingsSchema.nullable() }),
  ).returns(),
  /** A turn's attachment as it is: one from a file may be anything. */
  'health.ofTurn': call(z.string()).returns<unknown>(),
  /** The plain name of every product's services, by Docker name. */
  'health.serviceLabels': call(z.void()).returns<[name: string, label: Words][]>(),
  /** The path that was written; null if the user cancels. */
  'health.exportSettings': call(z.string()).returns<string | null>(),
  /** Reads a file that the user chooses. It saves nothing and contacts nobody. */
  'health.readSettings': call(z.void()).returns<OfferedSettings | null>(),
  /** Adds them as a new deployment, and gives its id. */
  'health.importSettings': call(deploymentSchema).returns<string>(),
};

export const healthEvents = {
  'health.report': event<HealthReport>(),
  'health.savedWithTurn': event(),
};
