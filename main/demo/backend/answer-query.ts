import { chatRequestSchema } from '../chatqna/chat-request';
import { askChatQna, type AskOptions } from '../chatqna/chatqna';
import type { Stack } from '../stack';
import type { StoredQuery } from './stored-query';

/** Puts a query to ChatQnA. `metadata` is its envelope as the backend completes it. */
export async function answerQuery(stack: Stack, query: StoredQuery, options: AskOptions) {
  const { _key: queryId, messages, context } = query;
  stack.telemetry.log('INFO', 'backend', 'QueryService.stream_query_created', { queryId });
  const request = chatRequestSchema.parse({ messages, context });
  const answer = await askChatQna(stack, request, { ...options, queryId });
  stack.telemetry.log('INFO', 'backend', 'QueryService.stream_complete', { queryId });
  return { ...answer, metadata: { abstained: false, abstention_reason: null, ...answer.envelope } };
}
