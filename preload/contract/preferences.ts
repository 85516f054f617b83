import { z } from 'zod';
import { consoleLanguageCodes } from './locale';

const turnAddress = z.object({ sessionId: z.string(), turnId: z.string().optional() });
export type TurnAddress = z.infer<typeof turnAddress>;

const fields = {
  deploymentId: z.string().nullable(),
  theme: z.enum(['system', 'light', 'dark']),
  language: z.enum(['system', ...consoleLanguageCodes]),
  /** Unpinned sessions older than this are erased; null keeps them. */
  retentionDays: z.int().min(1).max(3650).nullable(),
  /** What Replay opens on. */
  comparison: z.object({ a: turnAddress, b: turnAddress.nullable() }).nullable(),
  /** Notices that are given only once, and first-run steps that are done. */
  seen: z.array(z.string()),
  /** Pane sizes in per cent, by group and pane. */
  layouts: z.record(z.string(), z.record(z.string(), z.number())),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() })
    .nullable(),
};

export const preferencesChangeSchema = z.object(fields).partial();

export const preferencesSchema = z.object({
  deploymentId: fields.deploymentId.default(null),
  theme: fields.theme.default('system'),
  language: fields.language.default('system'),
  retentionDays: fields.retentionDays.default(null),
  comparison: fields.comparison.default(null),
  seen: fields.seen.default([]),
  layouts: fields.layouts.default({}),
  window: fields.window.default(null),
});
export type Preferences = z.infer<typeof preferencesSchema>;
