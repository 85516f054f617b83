import { z } from 'zod';
import { definePhrases } from './phrase';
import type { Problem } from './problem';
import type { Feedback } from './recording';
import { saying } from './saying';

const says = definePhrases('query-filter', {
  confidence: 'A confidence is a number from 0 to 1',
  id: 'A query id has no spaces or slashes',
  longText: 'The text to search for can have at most 500 characters',
});

const confidence = z
  .number(saying(says.confidence))
  .min(0, saying(says.confidence))
  .max(1, saying(says.confidence));

/** The characters of an ArangoDB key. Dots alone would be read as a step in the address. */
export const queryIdSchema = z
  .string()
  .regex(/^(?!\.+$)[\w:.@()+,=;$!*'%-]{1,254}$/, saying(says.id));

/** An id as a ticket or the database may spell it. */
export const typedQueryId = (text: string) => text.trim().replace(/^(#|queries\/|query\s+)/i, '');

export const queryFilterSchema = z.object({
  /** With an id, the other filters do not apply. */
  id: queryIdSchema.optional(),
  text: z.string().max(500, saying(says.longText)).optional(),
  userId: z.string().max(500).optional(),
  /** Epoch milliseconds; `until` is exclusive. */
  since: z.number().optional(),
  until: z.number().optional(),
  minConfidence: confidence.optional(),
  maxConfidence: confidence.optional(),
  offset: z.int().nonnegative(),
});
export type QueryFilter = z.infer<typeof queryFilterSchema>;

export const queriesPerPage = 25;

/** A query that a deployment has stored, as the list shows it. Null where the record does not say. */
export interface QueryListing {
  id: string;
  userId: string | null;
  askedAt: number | null;
  question: string;
  /** The start of the English answer. */
  answerStart: string | null;
  language: string | null;
  confidence: number | null;
  sourceCount: number | null;
  feedback: Feedback | null;
}

export interface QueryPage {
  queries: QueryListing[];
  offset: number;
  /** On all pages together. */
  total: number;
}

export interface CitizenSearch {
  /** `userId` is the short form. */
  citizens: { userId: string; name: string | null; email: string | null }[];
  /** Why the accounts could not be searched. */
  problem: Problem | null;
}
