import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { contextSchema, messagesSchema, questionsIn } from '../chatqna/chat-request';

/** All that the backend keeps of a request: every override is lost here. */
export const queryBodySchema = z
  .object({
    sessionId: z.string().min(1),
    messages: messagesSchema.optional(),
    text: z.string().optional(),
    userQuestion: z.string().optional(),
    context: contextSchema.nullish(),
  })
  .transform(({ messages, text, ...rest }) => ({
    ...rest,
    messages: messages ?? (text ? [{ role: 'user', content: text }] : []),
  }))
  .refine(({ messages }) => questionsIn(messages).length > 0);
export type QueryBody = z.infer<typeof queryBodySchema>;

export interface StoredQuery extends Omit<QueryBody, 'userQuestion'> {
  _key: string;
  userId: string;
  timestamp: string;
  text: string;
  contextOption: string;
  isAnswered: boolean;
  response?: string;
  responseTime?: number;
  metadata?: { confidence_score: number };
  userFeedback?: { rating: number; comment: string; providedAt: string };
}

/** The record as it is stored before ChatQnA is asked. */
export const openQuery = (
  { userQuestion, ...body }: QueryBody,
  userId: string,
  askedAt = new Date(),
): StoredQuery => ({
  ...body,
  _key: String(randomInt(1e9, 1e10)),
  userId,
  timestamp: askedAt.toISOString(),
  text: userQuestion ?? questionsIn(body.messages).at(-1) ?? '',
  contextOption: 'conversation-with-context-labels',
  isAnswered: false,
  responseTime: 0,
});
