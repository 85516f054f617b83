import { z } from 'zod';
import { languageName } from './languages';
import { questionSchema } from './question';

const wording = z.string().trim().min(1, 'A check needs its text').max(1000);

/** Marks a check that came from a baseline, and that the next baseline replaces. */
const proposed = z.literal(true).optional();

const checkOf = <Kind extends string, Fields extends z.ZodRawShape>(kind: Kind, fields: Fields) =>
  z.strictObject({ kind: z.literal(kind), ...fields, proposed });

const confidenceRange = 'A confidence is from 0 to 1';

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
  checkOf('first-text', { seconds: z.number().positive('A time is more than 0 seconds') }),
  checkOf('abstains', {}),
]);
export type Check = z.infer<typeof checkSchema>;

export const checksSchema = z
  .array(checkSchema)
  .min(1, 'A question needs at least one check')
  .max(100, 'A question can have at most 100 checks');

/** What is asked of every answer, unless the operator says otherwise. */
export const basicChecks: Check[] = [{ kind: 'completes' }, { kind: 'no-fault' }];

export function describeCheck(check: Check): string {
  switch (check.kind) {
    case 'completes':
      return 'completes';
    case 'no-fault':
      return 'has no fault';
    case 'cites':
      return `cites ${check.source}`;
    case 'contains':
    case 'avoids':
      return `${check.kind} “${check.phrase}”`;
    case 'min-confidence':
      return `confidence at least ${check.confidence}`;
    case 'language':
      return `in ${languageName(check.language)}`;
    case 'first-text':
      return `first text within ${check.seconds} s`;
    case 'abstains':
      return 'abstains';
  }
}

export const suiteNameLength = 120;
export const suiteNameSchema = z
  .string()
  .trim()
  .min(1, 'A suite needs a name')
  .max(suiteNameLength);

export const mostRepeats = 20;

export const checkedQuestionSchema = z.object({ question: questionSchema, checks: checksSchema });
export type CheckedQuestion = z.infer<typeof checkedQuestionSchema>;

/** A turn that a suite holds, in a session of its own. */
export interface HeldTurn {
  sessionId: string;
  turnId: string;
}

export interface SuiteQuestion extends CheckedQuestion {
  key: number;
  /** A model answer, for people to read. No check uses it. */
  referenceAnswer: string | null;
  /** It came from a citizen's conversation, and may hold personal data. */
  fromCitizen: boolean;
  baseline: HeldTurn | null;
}

export interface SuiteListing {
  id: string;
  name: string;
  questionCount: number;
}
