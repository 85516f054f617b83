import { z } from 'zod';
import {
  causeAttachment,
  causeNames,
  complaintSchema,
  experimentNames,
  stepNames,
  type Explanation,
  type QuotedPassage,
} from './cause';
import { ownerNames } from './finding';
import { wordsSchema } from './stored-words';
import { word } from './word';

const keyOf = <Key extends string>(names: Record<Key, unknown>) =>
  z.enum(Object.keys(names) as Key[]);

export const spanSchema = z.object({ start: z.int(), end: z.int() });
export const placeSchema = z
  .object({ page: z.int(), sheet: z.string(), row: z.int(), heading: z.string() })
  .partial();
const time = z.number().nullable();

const passage = z.object({
  kind: z.enum(['heading', 'text', 'row']),
  text: z.string(),
  place: placeSchema,
  context: z.array(z.string()),
  documentId: z.string(),
  documentName: z.string(),
  restricted: z.boolean(),
  position: z.int(),
  marks: z.array(spanSchema),
  document: z
    .object({
      state: z.enum([
        'ingested',
        'incomplete',
        'pending',
        'ingesting',
        'failed',
        'retracted',
        'unknown',
      ]),
      status: z.string().nullable(),
      labels: z.array(z.string()),
      uploadedAt: time,
      ingestedAt: time,
      version: z.string().nullable(),
    })
    .nullable(),
  cited: z.object({ score: z.number().nullable() }).nullable(),
});

const explanationSchema = z.object({
  format: z.literal(1),
  foundAt: z.number(),
  complaint: complaintSchema.extend({ shouldSay: z.string() }),
  cause: keyOf(causeNames),
  basis: z.enum(['observed', 'suspected']),
  owner: keyOf(ownerNames),
  message: wordsSchema,
  nextStep: wordsSchema,
  steps: z.array(
    z.object({
      id: keyOf(stepNames),
      result: z.enum(['passed', 'failed', 'unknown', 'not-reached']),
      evidence: wordsSchema.nullable(),
      inferred: z.boolean(),
    }),
  ),
  wrongValue: z.object({ text: z.string(), span: spanSchema.nullable() }).nullable(),
  right: passage.nullable(),
  wrong: passage.nullable(),
  others: z.array(passage),
  unread: z.array(z.string()),
  needsEnglish: z.boolean(),
  experiment: keyOf(experimentNames).nullable(),
  tried: z
    .object({ experiment: keyOf(experimentNames), sessionId: z.string(), result: wordsSchema })
    .nullable(),
});

/** An imported attachment may have any shape. Null where it is not understood. */
export const savedExplanation = (attachment: unknown): Explanation | null =>
  explanationSchema.safeParse(attachment).data ?? null;

function exportable(quoted: QuotedPassage | null): QuotedPassage | null {
  if (!quoted) return null;
  // A version means something to this console's index alone, and its digits look like a phone number.
  const document = quoted.document && { ...quoted.document, version: null };
  const withheld = quoted.restricted && { text: '', marks: [], context: [], place: {} };
  return { ...quoted, document, ...withheld };
}

/** Exported files hold an explanation in sentences, and no passage of a restricted document. */
export function withExportedCause(attachments: Record<string, unknown>): Record<string, unknown> {
  const saved = savedExplanation(attachments[causeAttachment]);
  if (!saved) return attachments;
  const exported: Explanation = {
    ...saved,
    message: word(saved.message),
    nextStep: word(saved.nextStep),
    steps: saved.steps.map((step) => ({ ...step, evidence: step.evidence && word(step.evidence) })),
    right: exportable(saved.right),
    wrong: exportable(saved.wrong),
    others: [],
    tried: saved.tried && { ...saved.tried, sessionId: '', result: word(saved.tried.result) },
  };
  return { ...attachments, [causeAttachment]: exported };
}
