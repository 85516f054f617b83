import { z } from 'zod';
import { definePhrases } from '#contract/phrase';
import { questionSchema } from '#contract/question';
import { basicChecks } from '#contract/suite';
import { languageAt, tidyLabel } from './question-settings';
import { parseAt } from './refuse-at';
import { refusePastLimit, type SuiteDraft } from './suite-draft';

const says = definePhrases('goldSet', {
  entry: 'Entry {number}',
  chunks:
    'The expected chunks of {count, plural, one {# entry} other {# entries}} are not checked: a reply names documents, not chunks.',
  categories:
    'Only the first category of {count, plural, one {# entry} other {# entries}} is sent.',
});

const labels = z
  .union([z.string(), z.array(z.string())])
  .nullish()
  .transform((given) => [given ?? []].flat().map(tidyLabel).filter(Boolean));

const entrySchema = z.object({
  query: z.string(),
  language: z.string().nullish(),
  categoryLabel: labels,
  categoryLabels: labels,
  serviceLabels: labels,
  reference_answer: z.string().nullish(),
  expected_chunks: z.array(z.unknown()).nullish(),
});

/** Reads the entries of GENIE.AI's gold set for retrieval evaluation. */
export function readGoldSet(entries: unknown[]): SuiteDraft {
  refusePastLimit(entries.length);
  let [withChunks, withCategories] = [0, 0];
  const questions = entries.map((given, index) => {
    const place = says.entry({ number: index + 1 });
    const entry = parseAt(place, entrySchema, given);
    const categories = [...new Set([...entry.categoryLabel, ...entry.categoryLabels])];
    if (entry.expected_chunks?.length) withChunks++;
    if (categories.length > 1) withCategories++;
    const question = parseAt(place, questionSchema, {
      text: entry.query.trim(),
      language: languageAt(place, entry.language ?? ''),
      category: categories[0],
      serviceLabels: entry.serviceLabels,
    });
    return { question, checks: basicChecks, referenceAnswer: entry.reference_answer || undefined };
  });

  const notes = [
    withChunks > 0 && says.chunks({ count: withChunks }),
    withCategories > 0 && says.categories({ count: withCategories }),
  ];
  return { questions, notes: notes.filter((note) => note !== false), choices: [] };
}
