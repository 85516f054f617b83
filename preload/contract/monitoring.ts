import { z } from 'zod';
import { definePhrases } from './phrase';
import { saying } from './saying';

const says = definePhrases('monitoring-input', {
  address: 'An address starts with https:// or http:// and names a host.',
  dockerName: 'A Docker name has only letters, digits, “_”, “.” and “-”.',
  path: 'A path starts with a slash.',
  longQuestion: 'A test question has at most 500 characters.',
});

export const webAddress = z.url({
  protocol: /^https?$/,
  error: saying(says.address),
});

/** OPEA's `ServiceType`, with GENIE.AI's addition. Its numbers differ between releases. */
export const serviceTypes = [
  'GATEWAY',
  'EMBEDDING',
  'RETRIEVER',
  'RERANK',
  'LLM',
  'ASR',
  'TTS',
  'GUARDRAIL',
  'VECTORSTORE',
  'DATAPREP',
  'UNDEFINED',
  'RAGAS',
  'LVM',
  'KNOWLEDGE_GRAPH',
  'WEB_RETRIEVER',
  'IMAGE2VIDEO',
  'TEXT2IMAGE',
  'ANIMATION',
  'IMAGE2IMAGE',
  'TEXT2SQL',
  'TEXT2GRAPH',
  'TEXT2CYPHER',
  'TEXT2KG',
  'STRUCT2GRAPH',
  'LANGUAGE_DETECTION',
  'PROMPT_TEMPLATE',
  'PROMPT_REGISTRY',
  'TEXT2QUERY',
  'ARB_POST_HEARING_ASSISTANT',
  'TRANSLATOR',
] as const;
export type ServiceType = (typeof serviceTypes)[number];

export const serviceNameSchema = z
  .string()
  .regex(/^[a-z0-9][\w.-]{0,62}$/i, saying(says.dockerName));

export const serviceSettingsSchema = z.object({
  address: webAddress.optional(),
  disabled: z.boolean().optional(),
  // The rest describes a service that the user has added.
  type: z.enum(serviceTypes).optional(),
  probePath: z.string().startsWith('/', saying(says.path)).optional(),
  neededBy: z.string().optional(),
});
export type ServiceSettings = z.infer<typeof serviceSettingsSchema>;

/** A deployment's changes to the service registry, and where its traces and metrics are. */
export const monitoringSchema = z.object({
  /** By Docker name. A name that the registry lacks adds a service. */
  services: z.record(serviceNameSchema, serviceSettingsSchema).default({}),
  testQuestion: z.string().max(500, saying(says.longQuestion)).optional(),
  tracesAddress: webAddress.optional(),
  metricsAddress: webAddress.optional(),
  grafanaAddress: webAddress.optional(),
});
export type Monitoring = z.infer<typeof monitoringSchema>;
