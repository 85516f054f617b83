import { z } from 'zod';

// Browsers leave fields out, and write null, -1 or "" for what they do not know.
const text = z.string().optional().catch(undefined);
const amount = z
  .number()
  .min(0)
  .max(2 ** 40)
  .optional()
  .catch(undefined);
const part = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.object(shape).optional().catch(undefined);

const headers = z
  .array(part({ name: z.string(), value: z.string() }))
  .catch([])
  .transform((list) => list.flatMap((each) => (each ? [[each.name, each.value] as const] : [])));

/** The parts of a HAR 1.2 entry that the console reads. Names with `_` are browsers' additions. */
export const harEntrySchema = z.object({
  startedDateTime: text,
  time: amount,
  timings: part({ receive: amount }),
  request: z.object({
    method: z.string().regex(/^post$/i),
    url: z.string().regex(/^https?:\/\//i),
    headers,
    postData: part({ text, encoding: text }),
  }),
  response: part({
    status: z.int().min(0).max(999).catch(0),
    headers,
    bodySize: amount,
    content: part({ text, encoding: text, mimeType: text, size: amount }),
    _error: text,
  }),
  _initiator: z.unknown().optional(),
  /** `time` is in epoch seconds. Chrome leaves `data` out of a sanitised file. */
  _eventSourceMessages: z.array(z.object({ time: amount, data: text })).catch([]),
});
export type HarEntry = z.infer<typeof harEntrySchema>;

/** A body's bytes. Text that is marked as base64 but is not, is taken as it stands. */
export function bytesOfBody(body: { text?: string; encoding?: string } = {}): Uint8Array {
  const { text = '', encoding } = body;
  const isBase64 = encoding?.toLowerCase() === 'base64' && !/[^\w+/=\s-]/.test(text);
  return new Uint8Array(Buffer.from(text, isBase64 ? 'base64' : 'utf8'));
}
