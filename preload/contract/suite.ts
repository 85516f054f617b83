import { z } from 'zod';
import { questionSchema } from './question';
import { definePhrases } from './phrase';
import { saying } from './saying';

const says = definePhrases('suite-input', {
  noText: 'A check needs its text.',
  longText: 'A check’s text can have at most 1,000 characters.',
  confidence: 'A confidence is from 0 to 1.',
  time: 'A time is more than 0 seconds.',
  noCheck: 'A question needs at least one check.',
  tooManyChecks: 'A question can have at most 100 checks.',
  noName: 'A suite needs a name.',
});

const wording = z.string().trim().min(1, saying(says.noText)).max(1000, saying(says.longText));

/** Marks a check that came from a baseline, and that the next baseline replaces. */
const proposed = z.literal(true).optional();

const checkOf = <Kind extends string, Fields extends z.ZodRawShape>(kind: Kind, fields: Fields) =>
  z.strictObject({ kind: z.literal(kind), ...fields, proposed });

const confidenceRange = saying(says.confidence);

export const checkSchema = z.discriminatedUnion('kind', [
  checkOf('completes', {}),
  checkOf('no-fault', {}),
  checkOf('cites', { source: wording, id: z.string().optional() }),
  checkOf('contains', { phrase: wording }),
  checkOf('avoids', { phrase: wording }),
  checkOf('min-confidence', {
    confidence: z.number(confidenceRange).min(0, confidenceRange).max(1, confidenceRange),
  }),
  checkOf('language', { language: questionSchema.shape.language.unwrap().unwrap() }),
  checkOf('first-text', { seconds: z.number().positive(saying(says.time)) }),
  checkOf('abstains', {}),
  checkOf('answers', {}),
  checkOf('reference-figures', {}),
  checkOf('supported-figures', {}),
]);
export type Check = z.infer<typeof checkSchema>;

export const checksSchema = z
  .array(checkSchema)
  .min(1, saying(says.noCheck))
  .max(100, saying(says.tooManyChecks));

/** What is asked of every answer, unless the operator says otherwise. */
export const basicChecks: Check[] = [{ kind: 'completes' }, { kind: 'no-fault' }];

export const suiteNameLength = 120;
export const suiteNameSchema = z.string().trim().min(1, saying(says.noName)).max(suiteNameLength);

export const mostRepeats = 20;

export const checkedQuestionSchema = z.object({
  question: questionSchema,
  checks: checksSchema,
  /** What a good answer says. Only the check `reference-figures` uses it. */
  referenceAnswer: z.string().optional(),
});
export type CheckedQuestion = z.infer<typeof checkedQuestionSchema>;

/** A turn that a suite holds, in a session of its own. */
export interface HeldTurn {
  sessionId: string;
  turnId: string;
}

export interface SuiteQuestion extends CheckedQuestion {
  key: number;
  /** It came from a citizen's conversation, and may hold personal data. */
  fromCitizen: boolean;
  baseline: HeldTurn | null;
}

export interface SuiteListing {
  id: string;
  name: string;
  questionCount: number;
  hasReferenceAnswers: boolean;
}
