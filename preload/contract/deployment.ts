import { z } from 'zod';
import { citizenWaitSeconds } from './limits';
import { monitoringSchema, webAddress } from './monitoring';
import { definePhrases, type Words } from './phrase';
import type { CertificateSummary, Problem } from './problem';
import { productIds, type Capabilities } from './product';
import { routeSchema } from './question';
import { saying } from './saying';

const says = definePhrases('deployment-input', {
  noName: 'A deployment needs a name.',
  longName: 'A name has at most 80 characters.',
  noClient: 'A sign-in needs a client.',
  idleLimit: 'The idle limit is a whole number from 1 to 3600.',
  batchRate: 'The batch rate is a whole number, 1 or more.',
});

/** What may be shown of a client certificate. Its key and password stay in the keychain. */
export const clientCertificateSchema = z.object({
  /** New at each import, so that settings from elsewhere cannot name a key that is kept here. */
  importId: z.string(),
  subject: z.string(),
  issuer: z.string(),
  expiresAt: z.number(),
});
export type ClientCertificate = z.infer<typeof clientCertificateSchema>;

export const deploymentSchema = z.object({
  id: z.string().min(1),
  name: z.string().trim().min(1, saying(says.noName)).max(80, saying(says.longName)),
  /** What stands before `/api/…` or `/v1/chatqna`, with no slash at the end. */
  address: webAddress,
  product: z.enum(productIds).default('genie'),
  route: routeSchema,
  /** Null for "no sign-in". */
  signIn: z
    .object({ issuer: webAddress, clientId: z.string().trim().min(1, saying(says.noClient)) })
    .nullable(),
  trust: z
    .object({
      certificates: z.array(z.object({ host: z.string(), fingerprint: z.string() })).default([]),
      /** Certificate authorities, as PEM. */
      authorities: z.array(z.string()).default([]),
      client: clientCertificateSchema.optional(),
    })
    .prefault({}),
  idleLimitSeconds: z
    .int(saying(says.idleLimit))
    .min(1, saying(says.idleLimit))
    .max(3600, saying(says.idleLimit))
    .default(citizenWaitSeconds),
  /** Questions that batches may send in 15 minutes. */
  batchRate: z.int(saying(says.batchRate)).min(1, saying(says.batchRate)).default(300),
  monitoring: monitoringSchema.prefault({}),
});
export type Deployment = z.infer<typeof deploymentSchema>;

export const defaultSignIn = (address: string) => ({
  issuer: `${address}/auth/realms/genie`,
  clientId: 'genie-app',
});

/** A deployment as lists show it, known without starting or reaching anything. */
export interface DeploymentEntry extends Pick<
  Deployment,
  'id' | 'name' | 'route' | 'product' | 'idleLimitSeconds'
> {
  demo: boolean;
  has: Capabilities;
  /** Null for a demo, which gets its address when it starts. */
  address: string | null;
}

export interface Category {
  name: string;
  services: string[];
}

export type Trust = Deployment['trust'];

export const isPinned = ({ certificates }: Trust, { host, fingerprint }: CertificateSummary) =>
  certificates.some((pin) => pin.host === host && pin.fingerprint === fingerprint);

/** An imported certificate authority, as Settings shows it. */
export type AuthoritySummary = Omit<CertificateSummary, 'host' | 'issuer'>;

/** Settings proposed for a pasted address. With a `problem` they are only the defaults. */
export interface Discovery {
  deployment: Deployment;
  /** What answered. */
  found: Words[];
  problem?: Problem;
}
