import { z } from 'zod';
import { limits } from '#contract/limits';
import { productIds } from '#contract/product';
import { nestsWithin } from '../../protocol/json-value';

export const bundleKind = 'genie-console-bundle';
export const bundleFormat = 1;

const lastDate = Date.UTC(9999, 11, 31);
const date = z.number().min(0).max(lastDate);
const moment = z.number().min(0).max(lastDate).nullable();
const headers = z.record(z.string(), z.string());

const recordingSchema = z.object({
  startedAt: date.nullable(),
  product: z.enum(productIds).optional(),
  request: z.object({ url: z.string(), headers, body: z.string() }).nullable(),
  response: z.object({ status: z.int().min(0).max(999), headers, atMs: moment }).nullable(),
  /** Text wherever the bytes are UTF-8, so that people can read and search a bundle. */
  reads: z.array(
    z.union([
      z.object({ atMs: moment, text: z.string() }),
      z.object({ atMs: moment, base64: z.base64() }),
    ]),
  ),
  ending: z.object({
    kind: z.enum(['closed', 'dropped', 'failed', 'stalled', 'cancelled', 'interrupted']),
    atMs: moment,
    problem: z.object({ code: z.string(), message: z.string(), nextStep: z.string() }).optional(),
  }),
  feedback: z.object({ rating: z.number().nullable(), comment: z.string() }).optional(),
});

const turnSchema = z.object({
  id: z.string(),
  rerunOf: z.string().nullable(),
  deployment: z.string(),
  recording: recordingSchema,
  attachments: z
    .record(z.string(), z.unknown())
    .refine((value) => nestsWithin(value, limits.nestingDepth)),
});

const sessionSchema = z.object({
  id: z.string(),
  rerunOf: z.string().nullable(),
  createdAt: date,
  title: z.string(),
  ticket: z.string(),
  notes: z.string(),
  tags: z.array(z.string()),
  turns: z.array(turnSchema).min(1),
});

/** Format 1, as docs/developer/file-formats.md gives it. Unknown keys are ignored. */
export const bundleSchema = z.object({
  kind: z.literal(bundleKind),
  format: z.literal(bundleFormat),
  redacted: z.boolean(),
  sessions: z.array(sessionSchema).min(1),
});

export type Bundle = z.infer<typeof bundleSchema>;
export type BundledSession = z.infer<typeof sessionSchema>;
export type BundledRecording = z.infer<typeof recordingSchema>;
