import { z } from 'zod';
import { placeSchema, spanSchema } from './saved-cause';
import { wordsSchema } from './stored-words';
import { figureKinds } from './support';

/** The name under which the check is saved with its turn. */
export const supportAttachment = 'support';

const excerpt = z.object({
  documentId: z.string(),
  documentName: z.string(),
  text: z.string(),
  place: placeSchema,
  marks: z.array(spanSchema),
  source: z.int(),
  sent: z.boolean(),
});

/** Items hold spans and no words, so that what is redacted in the answer does not live on here. */
const savedSupportSchema = z.object({
  format: z.literal(1),
  checkedAt: z.number(),
  checked: z.enum(['answer', 'english', 'translation']),
  /** The text that was checked, where the recording does not hold it. */
  storedAnswer: z.string().nullable(),
  items: z
    .array(
      spanSchema.extend({
        kind: z.enum([...figureKinds, 'name']),
        status: z.enum(['supported', 'unsupported', 'citizen', 'unknown']),
        withUnit: spanSchema.optional(),
        evidence: excerpt.nullable(),
      }),
    )
    .max(1000),
  sources: z.array(
    z.object({
      name: z.string(),
      access: z.enum(['open', 'restricted', 'unknown']),
      sentOnly: z.boolean(),
      unread: wordsSchema.nullable(),
      outage: z.literal(true).optional(),
    }),
  ),
});
export type SavedSupport = z.infer<typeof savedSupportSchema>;

/** An imported attachment may have any shape. Null where it is not understood. */
export const savedSupport = (attachments: Record<string, unknown>): SavedSupport | null =>
  savedSupportSchema.safeParse(attachments[supportAttachment]).data ?? null;
