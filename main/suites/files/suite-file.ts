import { z } from 'zod';
import { definePhrases, type Words } from '#contract/phrase';
import { problemOf, refuse } from '#contract/problem';
import { questionSchema } from '#contract/question';
import { basicChecks, checksSchema, suiteNameSchema } from '#contract/suite';
import { readBundle } from '../../sessions/bundle/read-bundle';
import { objectOf } from '../../protocol/json-value';
import { parseAt, refuseAt } from './refuse-at';
import { entryOf, refusePastLimit } from './suite-draft';
import type { DraftQuestion, SuiteDraft } from './suite-draft';

const says = definePhrases('suiteFile', {
  newer:
    'This suite has format {format}, and this version of the console reads up to format {known}.',
  update: 'Update the console.',
  suite: 'The suite',
  question: 'Question {number}',
  baseline: '{question}, baseline',
  exportAgain: 'Export the suite again, or remove this baseline.',
});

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
  removedChecks: z.array(z.string()).optional(),
  baseline: z.unknown().optional(),
});

/** Reads format 1, as docs/suite-files.md gives it. */
export function readSuiteFile(json: unknown): SuiteDraft {
  const { format } = objectOf(json);
  if (typeof format === 'number' && format > suiteFormat) {
    refuse('suite-newer', says.newer({ format, known: suiteFormat }), says.update);
  }
  const { name, questions } = parseAt(says.suite, fileSchema, json);
  refusePastLimit(questions.length);
  return { name, questions: questions.map(readEntry), notes: [], choices: [] };
}

function readEntry(entry: unknown, index: number): DraftQuestion {
  const place = says.question({ number: index + 1 });
  const { question, checks, referenceAnswer, fromCitizen, removedChecks, baseline, ...rest } =
    parseAt(place, entrySchema, entry);
  return {
    question: { text: question, ...rest },
    checks,
    referenceAnswer,
    fromCitizen,
    removedChecks,
    baseline: baseline ? soundBaseline(place, baseline) : undefined,
  };
}

function soundBaseline(place: Words, bundle: unknown): string {
  try {
    readBundle(bundle);
    return JSON.stringify(bundle);
  } catch (error) {
    refuseAt(says.baseline({ question: place }), problemOf(error).message, says.exportAgain);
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
