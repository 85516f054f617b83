import type { RecordedRequest, Recording } from '#contract/recording';
import { isChatAddress, readChatRequest } from '../../protocol/chat-request';
import { safeHeaders, safeRequest } from '../../protocol/drop-credentials';
import { bytesBehindWindows1252, isHeldAsWindows1252 } from './chrome-charset';
import { endingOf } from './har-ending';
import { bytesOfBody, harEntrySchema, type HarEntry } from './har-entry';
import { timedReads } from './timed-reads';

const lastDate = Date.UTC(9999, 0);

/** Many other services take `messages` too, so an unknown path counts only if it streams. */
const isChat = (request: RecordedRequest, { response }: HarEntry) =>
  isChatAddress(request.url) ||
  (/event-stream/i.test(response?.content?.mimeType ?? '') && readChatRequest(request) !== null);

/** Null where the entry is no chat request. */
export function readHarEntry(json: unknown, creator?: string): Recording | null {
  const entry = harEntrySchema.safeParse(json).data;
  if (!entry) return null;
  const { url, headers, postData } = entry.request;
  const request = safeRequest(url, headers, new TextDecoder().decode(bytesOfBody(postData)));
  if (!isChat(request, entry)) return null;

  const started = Date.parse(entry.startedDateTime ?? '');
  const startedAt = started >= 0 && started < lastDate ? started : null;
  // Safari and Firefox write 0 for times that they lack.
  const totalMs = entry.time || null;
  const receiveMs = entry.timings?.receive ?? Infinity;
  const { content } = entry.response ?? {};
  const original =
    isHeldAsWindows1252(entry, creator) && bytesBehindWindows1252(content?.text ?? '');
  const body = original || bytesOfBody(content);
  const reads = timedReads(body, entry._eventSourceMessages, startedAt);
  const lastMs = reads.findLast(({ atMs }) => atMs !== null)?.atMs ?? null;

  return {
    startedAt,
    request,
    response: entry.response?.status
      ? {
          status: entry.response.status,
          headers: safeHeaders(entry.response.headers),
          atMs: totalMs !== null && receiveMs < totalMs ? totalMs - receiveMs : null,
        }
      : null,
    reads,
    ending: {
      ...endingOf(entry, reads, body.length),
      atMs: totalMs === null ? lastMs : Math.max(totalMs, lastMs ?? 0),
    },
  };
}
