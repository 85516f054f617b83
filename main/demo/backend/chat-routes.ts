import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { languageNames } from '#contract/languages';
import { wholeReply } from '../chatqna/chatqna';
import type { Admission } from '../chatqna/direct-route';
import { openEventStream, Refusal, send } from '../http/replies';
import type { Call, Routes } from '../http/router';
import type { Span } from '../monitoring/span';
import type { Stack } from '../stack';
import { translateAnswer } from '../translation/translator';
import { answerQuery } from './answer-query';
import type { Guard } from './guard';
import { openQuery, queryBodySchema, type StoredQuery } from './stored-query';

const languageOf = ({ context }: StoredQuery) => context?.language?.toUpperCase() ?? 'EN';

const chatQnaDown = 'connect ECONNREFUSED chatqna-xeon-backend-server:8888';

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
      throw new Refusal(400, { error: 'UNSUPPORTED_LANGUAGE', message: 'Unsupported language' });
    }
    queries.push(query);
    const trace = stack.telemetry.continueTrace(call.request.headers.traceparent);
    return { query, admitted: admits(caller), trace: trace.in('genie-backend') };
  }

  /** Gives the time from the request's arrival, as 3.1 counts it. */
  function complete(query: StoredQuery, response: string, metadata: StoredQuery['metadata']) {
    const responseTime = Date.now() - Date.parse(query.timestamp);
    Object.assign(query, { isAnswered: true, response, metadata, responseTime });
    return responseTime;
  }

  function reachesChatQna(): boolean {
    const running = stack.switches.isRunning('chatqna-xeon-backend-server');
    if (!running) stack.telemetry.log('ERROR', 'backend', chatQnaDown);
    return running;
  }

  /** The 200 is sent before ChatQnA is called, so every failure arrives as a frame. */
  async function relay(query: StoredQuery, response: ServerResponse, parent: Span) {
    const sendData = openEventStream(response);
    const sendFrame = (frame: object) => sendData(JSON.stringify(frame));
    if (!reachesChatQna()) {
      sendFrame({ type: 'error', message: chatQnaDown, code: 'STREAM_ERROR' });
      response.end();
      return;
    }
    const upstream = { started: false };
    try {
      const { text, metadata } = await answerQuery(stack, query, {
        parent,
        onStart() {
          upstream.started = true;
          keepAlive(response, stack.pace);
        },
        onToken: (content) => sendFrame({ type: 'chunk', content }),
      });
      sendFrame({ type: 'metadata', ...metadata, responseTime: complete(query, text, metadata) });

      const language = languageOf(query);
      const translates = language !== 'EN' && text !== '';
      const content = translates ? await translateAnswer(stack, text, language) : '';
      if (content) sendFrame({ type: 'translation', content });
      sendFrame({ type: 'done', queryId: query._key, translationFailed: content === null });
    } catch (error) {
      // That fault stands for a proxy that drops the client's own connection.
      if (stack.switches.fault === 'cut' || !(error instanceof Refusal)) throw error;
      sendFrame(
        upstream.started
          ? { type: 'error', message: 'aborted', code: 'CHATQNA_STREAM_ERROR' }
          : { type: 'error', message: error.message, code: 'STREAM_ERROR' },
      );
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
      if (!reachesChatQna()) throw new Refusal(500, { message: chatQnaDown });
      const answer = await trace
        .run('POST /api/queries', (parent) => answerQuery(stack, query, { parent }))
        .catch((error: unknown) => {
          throw error instanceof Refusal ? new Refusal(500, { message: error.message }) : error;
        });
      const reply = await wholeReply(stack, answer);
      const responseTime = complete(query, reply.response, reply.metadata);
      send(call.response, { queryId: query._key, ...reply, responseTime }, 201);
    },
  };
}
