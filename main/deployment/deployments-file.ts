import { join } from 'node:path';
import { z } from 'zod';
import { demoIds, demoNames } from '#contract/demo';
import {
  type Deployment,
  type DeploymentEntry,
  deploymentSchema,
  clientCertificateSchema,
} from '#contract/deployment';
import { type Problem, problemOf } from '#contract/problem';
import type { Products } from '#contract/product';
import { JsonFile } from '../runtime/json-file';
import { demoChangesSchema, unchangedDemo } from './demo-changes';
import { withProvided } from './provided';

const fileSchema = z.object({
  deployments: z.array(deploymentSchema).default([]),
  demos: z.partialRecord(z.enum(demoIds), demoChangesSchema).default({}),
  /** A user's own client certificates, by the id of a deployment that the policy provides. */
  clients: z.record(z.string(), clientCertificateSchema.optional()).optional(),
  /** The ids of those whose origin has changed. */
  moved: z.array(z.string()).optional(),
});

type KnownDeployments = z.infer<typeof fileSchema> & { problem?: Problem };

export const deploymentsFile = (dataFolder: string) =>
  new JsonFile(join(dataFolder, 'deployments.json'), 1, fileSchema);

/** The file's deployments and the policy's. An unreadable file gives none, and a `problem`. */
export function knownDeployments(
  file: ReturnType<typeof deploymentsFile>,
  provided: Deployment[],
): KnownDeployments {
  try {
    const saved = file.read();
    return { ...saved, deployments: withProvided(provided, saved) };
  } catch (error) {
    return { deployments: provided, demos: {}, problem: problemOf(error) };
  }
}

/** What lists show of each, with the demos last. */
export function entriesOf(
  { deployments, demos }: KnownDeployments,
  products: Pick<Products, 'capabilitiesOf'>,
): DeploymentEntry[] {
  const own = deployments.map(({ id, name, route, product, idleLimitSeconds, address }) => {
    return { id, name, route, product, idleLimitSeconds, address, demo: false };
  });
  const builtIn = demoIds.map((id): Omit<DeploymentEntry, 'has'> => {
    const { route, idleLimitSeconds } = demos[id] ?? unchangedDemo;
    const name = demoNames[id];
    return { id, name, route, product: 'genie', idleLimitSeconds, address: null, demo: true };
  });
  return [...own, ...builtIn].map((entry) => ({ ...entry, has: products.capabilitiesOf(entry) }));
}
