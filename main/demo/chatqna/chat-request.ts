import { z } from 'zod';

const labels = z.array(z.string()).nullish();
const count = z.int().positive();

export const contextSchema = z.object({
  categoryLabel: z.string().nullish(),
  categoryLabels: labels,
  serviceLabels: labels,
  language: z.string().nullish(),
});

export const messagesSchema = z.array(z.object({ role: z.string(), content: z.string() }));

/** As in ChatQnA, overrides are flat fields, and unknown keys are dropped without a word. */
export const chatRequestSchema = z.object({
  messages: z.union([
    z.string().transform((content) => [{ role: 'user', content }]),
    messagesSchema,
  ]),
  stream: z.boolean().default(false),
  context: contextSchema.nullish(),
  language: z.string().default('auto'),
  include_contexts: z.boolean().default(false),
  k: count.default(20),
  score_threshold: z.number().nonnegative().default(0.4),
  enable_traversal: z.string().optional(),
  reranking_strategy: z.string().default('slice'),
  top_n: count.default(3),
  reranking_threshold: z.number().default(0.75),
  temperature: z.number().nonnegative().default(0.01),
  top_p: z.number().nonnegative().default(0.95),
  max_tokens: count.default(1024),
});
export type ChatRequest = z.infer<typeof chatRequestSchema>;

export const questionsIn = (messages: ChatRequest['messages']) =>
  messages.filter(({ role }) => role === 'user').map(({ content }) => content);

/** Service labels, where there are any, replace the category. */
export function filterLabelsOf({ context }: ChatRequest): string[] {
  if (context?.serviceLabels?.length) return context.serviceLabels;
  if (context?.categoryLabels?.length) return context.categoryLabels;
  return context?.categoryLabel ? [context.categoryLabel] : [];
}
