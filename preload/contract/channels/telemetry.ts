import { z } from 'zod';
import type { Problem } from '../problem';
import {
  metricRanges,
  telemetryAddressesSchema,
  type MetricRange,
  type Metrics,
  type TelemetrySettings,
  type Trace,
  type TraceLookup,
} from '../telemetry';
import { call } from './channel';

const connecting = telemetryAddressesSchema.extend({
  deploymentId: z.string(),
  /** Blank keeps the token that is in the keychain. */
  grafanaToken: z.string().max(4000),
  /** Saves even if a store does not answer. */
  anyway: z.boolean(),
});
export type TelemetryConnecting = z.infer<typeof connecting>;

export const telemetryCalls = {
  'telemetry.settings': call(z.string()).returns<TelemetrySettings>(),
  /** Gives null once saved, or else why a store did not answer. */
  'telemetry.connect': call(connecting).returns<Problem | null>(),
  /** Null where the deployment has no metrics. */
  'telemetry.metrics': call(
    z.object({
      deploymentId: z.string(),
      range: z.enum(Object.keys(metricRanges) as MetricRange[]),
    }),
  ).returns<Metrics | null>(),
  /** What a turn already has, without waiting for the network. */
  'telemetry.savedTrace': call(z.string()).returns<Trace | null>(),
  'telemetry.lookUpTrace': call(z.string()).returns<TraceLookup>(),
};
