import { z } from 'zod';
import { problemOf, refuse } from '#contract/problem';
import { questionSchema } from '#contract/question';
import { basicChecks, checksSchema, suiteNameSchema } from '#contract/suite';
import { word } from '#contract/word';
import { readBundle } from '../../sessions/bundle/read-bundle';
import { objectOf } from '../../protocol/json-value';
import { entryOf, parseAt, refuseAt, refusePastLimit } from './suite-draft';
import type { DraftQuestion, SuiteDraft } from './suite-draft';

export const suiteKind = 'genie-console-suite';
const suiteFormat = 1;

const fileSchema = z.object({
  format: z.literal(suiteFormat),
  name: suiteNameSchema.optional(),
  questions: z.array(z.unknown()),
});

const { text, ...settings } = questionSchema.shape;

// Strict, since a misspelt key would drop a question's checks without a word.
const entrySchema = z.strictObject({
  question: text,
  ...settings,
  checks: checksSchema.default(basicChecks),
  referenceAnswer: z.string().optional(),
  fromCitizen: z.boolean().optional(),
  baseline: z.unknown().optional(),
});

/** Reads format 1, as docs/suites.md gives it. */
export function readSuiteFile(json: unknown): SuiteDraft {
  const { format } = objectOf(json);
  if (typeof format === 'number' && format > suiteFormat) {
    refuse(
      'suite-newer',
      `This suite has format ${format}, and this version of the console reads up to format ${suiteFormat}.`,
      'Update the console.',
    );
  }
  const { name, questions } = parseAt('The suite', fileSchema, json);
  refusePastLimit(questions.length);
  return { name, questions: questions.map(readEntry), notes: [] };
}

function readEntry(entry: unknown, index: number): DraftQuestion {
  const place = `Question ${index + 1}`;
  const { question, checks, referenceAnswer, fromCitizen, baseline, ...rest } = parseAt(
    place,
    entrySchema,
    entry,
  );
  return {
    question: { text: question, ...rest },
    checks,
    referenceAnswer,
    fromCitizen,
    baseline: baseline ? soundBaseline(place, baseline) : undefined,
  };
}

function soundBaseline(place: string, bundle: unknown): string {
  try {
    readBundle(bundle);
    return JSON.stringify(bundle);
  } catch (error) {
    const cause = word(problemOf(error).message).replace(/\.$/, '');
    refuseAt(`${place}, baseline`, cause, 'Export the suite again, or remove this baseline.');
  }
}

/** A line for each field of a question, so that a change reads well under version control. */
export function writeSuiteFile(name: string, questions: DraftQuestion[]): string {
  const entries = questions.map(({ baseline, ...question }) => {
    const entry = { ...entryOf(question), baseline: baseline && (JSON.parse(baseline) as unknown) };
    const lines = Object.entries<unknown>(entry)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `      "${key}": ${JSON.stringify(value)}`);
    return `    {\n${lines.join(',\n')}\n    }`;
  });
  return `{
  "kind": "${suiteKind}",
  "format": ${suiteFormat},
  "name": ${JSON.stringify(name)},
  "questions": [
${entries.join(',\n')}
  ]
}
`;
}
