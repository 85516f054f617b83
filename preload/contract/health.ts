import { z } from 'zod';
import type { AuthoritySummary, Deployment } from './deployment';
import type { ServiceSettings } from './monitoring';
import { definePhrases } from './phrase';
import type { Words } from './phrase';
import type { CertificateSummary } from './problem';
import { wordsSchema } from './stored-words';
import { word } from './word';

/** The worst first. `unreachable` is said of this computer's view alone. */
export const serviceStates = ['down', 'unreachable', 'slow', 'up', 'unknown', 'disabled'] as const;
export type ServiceState = (typeof serviceStates)[number];

export const isFailing = (state: ServiceState) => state === 'down' || state === 'unreachable';
export const isWorking = (state: ServiceState) => state === 'up' || state === 'slow';

const evidenceSources = [
  'public-probe',
  'direct-probe',
  'answer',
  'test-question',
  'logs',
] as const;
export type EvidenceSource = (typeof evidenceSources)[number];

/** Epoch milliseconds that a Date can hold. */
const time = z.number().min(0).max(8.64e15);

/** Saved turns and bundles hold a headline's `situation` under the key `cause`. */
const savedHeadlineSchema = z.object({
  tone: z.enum(['good', 'warning', 'fault', 'neutral']),
  /** A few words for the title bar. */
  label: wordsSchema,
  cause: wordsSchema,
  /** What citizens notice. */
  effect: wordsSchema,
  /** It rests on an answer, or lacks one, so a test question would tell more. */
  offersTest: z.boolean().optional(),
});
type SavedHeadline = z.infer<typeof savedHeadlineSchema>;
export type Headline = Omit<SavedHeadline, 'cause'> & { situation: Words };

export const toSavedHeadline = ({ situation, ...rest }: Headline): SavedHeadline => ({
  ...rest,
  cause: situation,
});
export const fromSavedHeadline = ({ cause, ...rest }: SavedHeadline): Headline => ({
  ...rest,
  situation: cause,
});

const serviceHealthSchema = z.object({
  /** The Docker name. */
  service: z.string(),
  state: z.enum(serviceStates),
  /** It is `down` on one sign alone, which nothing has confirmed. */
  suspected: z.boolean(),
  /** Why, in one sentence that names no host. */
  evidence: wordsSchema,
  source: z.enum(evidenceSources).nullable(),
  seenAt: time.nullable(),
  latencyMs: z.number().nullable(),
});
export type ServiceHealth = z.infer<typeof serviceHealthSchema>;

/** A turn's attachment `health`: the deployment as it was known when the turn ended. */
export const savedHealthSchema = z.object({
  format: z.literal(1),
  at: time,
  headline: savedHeadlineSchema,
  services: z.array(serviceHealthSchema).max(200),
});
export type SavedHealth = z.infer<typeof savedHealthSchema>;

/** Exported files hold health in sentences. Health that is not understood stays as it is. */
export function withWordedHealth(attachments: Record<string, unknown>): Record<string, unknown> {
  const saved = savedHealthSchema.safeParse(attachments.health).data;
  if (!saved) return attachments;
  const { tone, label, cause, effect } = saved.headline;
  const health = {
    ...saved,
    headline: { tone, label: word(label), cause: word(cause), effect: word(effect) },
    services: saved.services.map((each) => ({ ...each, evidence: word(each.evidence) })),
  };
  return { ...attachments, health };
}

/** One observation of one service. With the state `unknown` it is only a remark. */
export interface Evidence {
  service: string;
  state: Exclude<ServiceState, 'disabled'>;
  source: EvidenceSource;
  text: Words;
  /** Two or three words that the map shows in place of a latency. */
  brief?: Words;
  /** This computer had no network. */
  offline?: true;
  /** The reply showed a rate limit that citizens share, so the probe is not soon repeated. */
  rationed?: true;
  suspected?: true;
  /**
   * It decides only where nothing else does: a liveness probe stays 200 while the service fails
   * at its work, and a closed tunnel says nothing of the service.
   */
  weak?: boolean;
  latencyMs?: number;
  at: number;
  expiresAt: number;
}

/** What the registry says of a service, with the deployment's own changes. */
export interface ServiceFacts {
  name: string;
  label: Words;
  type?: string;
  /** OpenTelemetry's `service.name`, in each spelling that releases use. */
  otelNames?: string[];
  port?: number;
  /** Absent where the service has no HTTP probe of its own. */
  probePath?: string;
  needs: string[];
  /** What citizens notice while it is down. */
  effect: Words;
  /** A question passes through it, or it was added by the user. */
  onMap: boolean;
  added: boolean;
  settings: ServiceSettings;
}

export interface ServiceReport extends ServiceHealth {
  facts: ServiceFacts;
  brief: Words | null;
  /** All that has not expired, the newest first. */
  observations: Evidence[];
}

export interface HealthReport {
  deploymentId: string;
  at: number;
  /** Null until the first round of probes has ended. */
  checkedAt: number | null;
  checking: boolean;
  headline: Headline;
  services: ServiceReport[];
  certificate: CertificateSummary | null;
  testQuestion: string;
}

export const checkEveryMs = 30_000;
export const historyBars = 40;
export const historyMinutes = [20, 240, 1440] as const;

/** The worst state and the mean latency in one stretch of time; null where nothing was known. */
export type HistoryBar = { state: ServiceState; latencyMs: number | null } | null;

export interface HealthHistory {
  from: number;
  barMs: number;
  services: { service: string; bars: HistoryBar[] }[];
}

/** A colleague's settings as read from a file, for the user to agree to. */
export interface OfferedSettings {
  deployment: Deployment;
  authorities: AuthoritySummary[];
}

/** A state as it stands inside a sentence or a table. */
export const stateWords = definePhrases('serviceState', {
  down: 'down',
  unreachable: 'unreachable',
  slow: 'slow',
  up: 'up',
  unknown: 'unknown',
  disabled: 'disabled',
});
