import { z } from 'zod';

const address = z.url({
  protocol: /^https?$/,
  error: 'An address starts with https:// or http://',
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
  .regex(/^[a-z0-9][\w.-]{0,62}$/i, 'A Docker name has only letters, digits, “_”, “.” and “-”');

export const serviceSettingsSchema = z.object({
  address: address.optional(),
  disabled: z.boolean().optional(),
  // The rest describes a service that the user has added.
  type: z.enum(serviceTypes).optional(),
  probePath: z.string().startsWith('/', 'A path starts with /').optional(),
  neededBy: z.string().optional(),
});
export type ServiceSettings = z.infer<typeof serviceSettingsSchema>;

/** A deployment's changes to the service registry, and where its traces and metrics are. */
export const monitoringSchema = z.object({
  /** By Docker name. A name that the registry lacks adds a service. */
  services: z.record(serviceNameSchema, serviceSettingsSchema).default({}),
  testQuestion: z.string().max(500, 'A test question has at most 500 characters').optional(),
  tracesAddress: address.optional(),
  metricsAddress: address.optional(),
  grafanaAddress: address.optional(),
});
export type Monitoring = z.infer<typeof monitoringSchema>;
