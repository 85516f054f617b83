import { z } from 'zod';

const address = z.url({ protocol: /^https?$/ });

/** A deployment's changes to the service registry, and where its traces and metrics are. */
export const monitoringSchema = z.object({
  /** By Docker name. A name that the registry lacks adds a service. */
  services: z
    .record(z.string(), z.object({ address: address.optional(), disabled: z.boolean().optional() }))
    .default({}),
  tracesAddress: address.optional(),
  metricsAddress: address.optional(),
  grafanaAddress: address.optional(),
});
export type Monitoring = z.infer<typeof monitoringSchema>;
