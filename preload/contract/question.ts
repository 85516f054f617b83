import { z } from 'zod';
import { limits } from './limits';
import { definePhrases } from './phrase';
import { saying } from './saying';

const says = definePhrases('question-input', {
  tooLong: 'A question can have at most 32,000 characters.',
  empty: 'The question is empty.',
  language: 'A language is a code such as EN or FR.',
});

export const routeSchema = z.enum(['backend', 'direct']);
export type Route = z.infer<typeof routeSchema>;

const count = z.int().min(1);
const amount = z.number().nonnegative();

export const rerankingStrategies = [
  'slice',
  'threshold',
  'slice_threshold',
  'knee_threshold',
  'adaptive',
] as const;

/** ChatQnA answers a bad override with a bare 500, so they are checked before they are sent. */
export const overrideGroups = {
  retriever: {
    k: count,
    fetch_k: count,
    score_threshold: amount,
    distance_threshold: z.number(),
    lambda_mult: amount,
    search_start: z.enum(['chunk', 'node', 'edge']),
    enable_traversal: z.enum(['true', 'false']),
    traversal_max_depth: count,
    traversal_max_returned: count,
    traversal_score_threshold: amount,
  },
  reranker: {
    reranking_strategy: z.enum(rerankingStrategies),
    top_n: count,
    reranking_threshold: z.number(),
  },
  model: {
    temperature: amount,
    top_p: amount.max(1),
    max_tokens: count,
    frequency_penalty: z.number(),
  },
};

export const overridesSchema = z
  .strictObject({
    ...overrideGroups.retriever,
    ...overrideGroups.reranker,
    ...overrideGroups.model,
  })
  .partial();
export type Overrides = z.infer<typeof overridesSchema>;

export const messageSchema = z.object({
  role: z.enum(['system', 'user', 'assistant']),
  content: z.string(),
});
export type Message = z.infer<typeof messageSchema>;

export const questionSchema = z.object({
  text: z
    .string()
    .max(limits.questionCharacters, saying(says.tooLong))
    .regex(/\S/, saying(says.empty)),
  /** A Quick Help button shows one text and sends another. Read it through `promptOf`. */
  hiddenPrompt: z.object({ text: z.string(), shownAs: z.string() }).optional(),
  /** The conversation before this question, oldest first. */
  history: z.array(messageSchema).default([]),
  /** With none, a streamed answer is English; one that is not streamed is in the question's language. */
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[a-z0-9]{2,8})?$/i, saying(says.language))
    .toUpperCase()
    .nullable()
    .default(null),
  category: z.string().nullable().default(null),
  /** Where several were sent. Read it through `categoriesOf`. */
  allCategories: z.array(z.string()).optional(),
  serviceLabels: z.array(z.string()).default([]),
  stream: z.boolean().default(true),
  overrides: overridesSchema.default({}),
});
export type Question = z.infer<typeof questionSchema>;

/** What the model is asked. A question that has been reworded no longer stands for its prompt. */
export const promptOf = ({ text, hiddenPrompt }: Question) =>
  hiddenPrompt?.shownAs === text ? hiddenPrompt.text : text;

/** Choosing another category replaces all of those that were sent. */
export function categoriesOf({
  category,
  allCategories,
}: Pick<Question, 'category' | 'allCategories'>): string[] {
  if (!category) return [];
  return allCategories?.[0] === category ? allCategories : [category];
}
