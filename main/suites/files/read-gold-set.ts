import { z } from 'zod';
import { questionSchema } from '#contract/question';
import { basicChecks } from '#contract/suite';
import { counted } from '#contract/wording';
import { languageAt, parseAt, refusePastLimit, tidyLabel, type SuiteDraft } from './suite-draft';

const labels = z
  .union([z.string(), z.array(z.string())])
  .nullish()
  .transform((given) => [given ?? []].flat().map(tidyLabel).filter(Boolean));

const entrySchema = z.object({
  query: z.string('It has no “query”'),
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
    const place = `Entry ${index + 1}`;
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

  const entriesOf = (count: number) => counted(count, 'entry', 'entries');
  const notes = [
    withChunks > 0 &&
      `The expected chunks of ${entriesOf(withChunks)} are not checked: a reply names documents, not chunks.`,
    withCategories > 0 && `Only the first category of ${entriesOf(withCategories)} is sent.`,
  ];
  return { questions, notes: notes.filter((note) => note !== false) };
}
