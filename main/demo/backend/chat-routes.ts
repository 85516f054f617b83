import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { languageNames } from '#contract/languages';
import { chatRequestSchema } from '../chatqna/chat-request';
import { askChatQna, wholeReply, type AskOptions } from '../chatqna/chatqna';
import type { Admission } from '../chatqna/direct-route';
import { openEventStream, Refusal, send } from '../http/replies';
import type { Call, Routes } from '../http/router';
import type { Span } from '../monitoring/span';
import type { Stack } from '../stack';
import { translateAnswer } from '../translation/translator';
import type { Guard } from './guard';
import { openQuery, queryBodySchema, type OpenQuery, type StoredQuery } from './stored-query';

const languageOf = ({ context }: OpenQuery) => context.language?.toUpperCase() ?? 'EN';

/** Puts a query to ChatQnA, and gives the record that the backend stores. */
export async function answerQuery(stack: Stack, query: OpenQuery, options: AskOptions) {
  let startedAt = 0;
  const request = chatRequestSchema.parse({ messages: query.messages, context: query.context });
  const answer = await askChatQna(stack, request, {
    ...options,
    queryId: query._key,
    onStart() {
      // The real clock starts at ChatQnA's headers too, so it leaves retrieval out.
      startedAt = performance.now();
      options.onStart?.();
    },
  });
  const responseTime = Math.round(performance.now() - startedAt);
  const record = { ...query, response: answer.text, responseTime, metadata: answer.envelope };
  return { answer, record };
}

function keepAlive(response: ServerResponse, pace: number): void {
  if (response.destroyed) return;
  const timer = setInterval(
    () => response.writableEnded || response.write(': keepalive\n\n'),
    Math.max(15_000 * pace, 500),
  );
  response.once('close', () => clearInterval(timer));
}

export function chatRoutes(
  stack: Stack,
  guard: Guard,
  admits: Admission,
  queries: StoredQuery[],
): Routes {
  async function accept(call: Call) {
    const caller = await guard.user(call);
    const body = queryBodySchema.safeParse(call.json).data;
    if (!body) throw new Refusal(500, { error: 'STREAM_ERROR', message: 'A field is missing' });
    const query = openQuery(body, caller.userId);
    if (!(languageOf(query) in languageNames)) {
      throw new Refusal(400, { code: 'UNSUPPORTED_LANGUAGE', message: 'Unsupported language' });
    }
    if (!stack.switches.isRunning('chatqna-xeon-backend-server')) {
      stack.telemetry.log('errors', 'backend');
      throw new Refusal(504, { error: 'CHATQNA_UNAVAILABLE', message: 'ChatQnA did not answer' });
    }
    const trace = stack.telemetry.continueTrace(call.request.headers.traceparent);
    return { query, admitted: admits(caller), trace: trace.in('genie-backend') };
  }

  async function relay(query: OpenQuery, response: ServerResponse, parent: Span) {
    const sendData = openEventStream(response);
    const sendFrame = (frame: object) => sendData(JSON.stringify(frame));
    const upstream = { started: false };
    try {
      const { record } = await answerQuery(stack, query, {
        parent,
        onStart() {
          upstream.started = true;
          keepAlive(response, stack.pace);
        },
        onToken: (content) => sendFrame({ type: 'chunk', content }),
      });
      queries.push(record);
      const { metadata, responseTime } = record;
      sendFrame({ type: 'metadata', abstained: false, ...metadata, responseTime });

      const language = languageOf(query);
      const translates = language !== 'EN' && record.response !== '';
      const content = translates ? await translateAnswer(stack, record.response, language) : '';
      if (content) sendFrame({ type: 'translation', content });
      sendFrame({ type: 'done', queryId: query._key, translationFailed: content === null });
    } catch (error) {
      if (upstream.started || !(error instanceof Refusal)) throw error;
      sendFrame({ type: 'error', message: error.message, code: 'CHATQNA_STREAM_ERROR' });
    }
    response.end();
  }

  return {
    'POST /api/queries/stream': async (call) => {
      const { query, admitted, trace } = await accept(call);
      const { response } = call;
      if (admitted) {
        await trace.run('POST /api/queries/stream', (span) => relay(query, response, span));
        return;
      }
      // ChatQnA's refusal has status 200 and no frames, so the backend waits for ever.
      openEventStream(response);
      keepAlive(response, stack.pace);
      await once(response, 'close');
    },

    'POST /api/queries': async (call) => {
      const { query, admitted, trace } = await accept(call);
      if (!admitted) throw new Refusal(500, { message: 'ChatQnA gave no answer' });
      const { answer, record } = await trace
        .run('POST /api/queries', (parent) => answerQuery(stack, query, { parent }))
        .catch((error: unknown) => {
          throw error instanceof Refusal ? new Refusal(500, { message: error.message }) : error;
        });
      queries.push(record);
      const reply = await wholeReply(stack, answer);
      const { _key: queryId, responseTime } = record;
      send(call.response, { queryId, ...reply, responseTime }, 201);
    },
  };
}
