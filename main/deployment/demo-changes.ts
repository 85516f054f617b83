import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type Deployment, deploymentSchema } from '#contract/deployment';

const { route, idleLimitSeconds, monitoring } = deploymentSchema.shape;

/** What the user has changed in a demo. Its own addresses differ each run, and are never kept. */
export const demoChangesSchema = z.object({ route, idleLimitSeconds, monitoring });
export type DemoChanges = z.infer<typeof demoChangesSchema>;

export const unchangedDemo = demoChangesSchema.parse({ route: 'backend' });

function differing<Fields extends object>(edited: Fields, original?: Fields) {
  const isChanged = ([key, value]: [string, unknown]) =>
    !isDeepStrictEqual(value, original?.[key as keyof Fields]);
  return Object.fromEntries(Object.entries(edited).filter(isChanged)) as Partial<Fields>;
}

export function changesTo(started: Deployment, edited: Deployment): DemoChanges {
  const services = Object.entries(edited.monitoring.services).flatMap(([name, service]) => {
    const changed = differing(service, started.monitoring.services[name]);
    return Object.keys(changed).length > 0 ? [[name, changed] as const] : [];
  });
  return {
    route: edited.route,
    idleLimitSeconds: edited.idleLimitSeconds,
    monitoring: {
      ...differing(edited.monitoring, started.monitoring),
      services: Object.fromEntries(services),
    },
  };
}

export function withChanges(started: Deployment, changes?: DemoChanges): Deployment {
  if (!changes) return started;
  const services = { ...started.monitoring.services };
  for (const [name, changed] of Object.entries(changes.monitoring.services)) {
    services[name] = { ...services[name], ...changed };
  }
  const monitoring = { ...started.monitoring, ...changes.monitoring, services };
  return { ...started, ...changes, monitoring };
}
