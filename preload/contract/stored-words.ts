import { z } from 'zod';
import type { Words } from './phrase';

/** Words as they were stored: a phrase, or a sentence. */
export const wordsSchema: z.ZodType<Words> = z.union([
  z.string(),
  z.object({
    id: z.string(),
    message: z.string(),
    get values() {
      return z
        .record(z.string(), z.union([z.number(), wordsSchema, z.array(wordsSchema)]))
        .optional();
    },
  }),
]);
