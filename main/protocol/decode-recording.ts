import type { Recording } from '#contract/recording';
import { screenAfter } from '#contract/screen';
import type { DecodedTurn } from '#contract/turn';
import { readChatRequest } from './chat-request';
import { conclude } from './outcome';
import { ReplyReader } from './reply-reader';

export function decodeRecording(recording: Recording): DecodedTurn {
  const { startedAt, request, response, ending } = recording;
  const reader = new ReplyReader(response);
  for (const read of recording.reads) reader.push(read);
  if (ending) reader.finish();

  const { frames, dialect, queryId, stored, keepAlives } = reader;
  const { text: answer, envelope } = screenAfter(frames);
  const asked = request && readChatRequest(request);
  const turn = { question: asked?.question ?? null, route: asked?.route ?? null, answer };
  return {
    startedAt,
    request,
    response,
    ...turn,
    traceId: asked?.traceId ?? null,
    queryId,
    ...(stored && { stored }),
    dialect,
    frames,
    keepAlives,
    envelope,
    ...(ending ? conclude(reader, response, ending, turn) : { outcome: null, problem: null }),
  };
}
