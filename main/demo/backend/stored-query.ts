import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { contextSchema, messagesSchema, questionsIn } from '../chatqna/chat-request';
import type { WireEnvelope } from '../chatqna/envelope';

/** All that the backend keeps of a request: every override is lost here. */
export const queryBodySchema = z
  .object({
    sessionId: z.string().min(1),
    messages: messagesSchema.optional(),
    text: z.string().optional(),
    context: contextSchema.nullish(),
  })
  .transform(({ sessionId, messages, text, context }) => ({
    sessionId,
    messages: messages ?? (text ? [{ role: 'user', content: text }] : []),
    context: context ?? {},
  }))
  .refine(({ messages }) => questionsIn(messages).length > 0);
export type QueryBody = z.infer<typeof queryBodySchema>;

export interface OpenQuery extends QueryBody {
  _key: string;
  userId: string;
  timestamp: string;
  text: string;
  contextOption: string;
}

export interface StoredQuery extends OpenQuery {
  response: string;
  responseTime: number;
  metadata: WireEnvelope;
  userFeedback?: { rating: number; comment: string; providedAt: string };
}

export const openQuery = (body: QueryBody, userId: string, askedAt = new Date()): OpenQuery => ({
  ...body,
  _key: String(randomInt(1e9, 1e10)),
  userId,
  timestamp: askedAt.toISOString(),
  text: questionsIn(body.messages).at(-1) ?? '',
  contextOption: 'conversation',
});
