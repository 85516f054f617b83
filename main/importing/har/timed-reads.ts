import type { Moment, Read } from '#contract/recording';
import type { HarEntry } from './har-entry';

type Messages = HarEntry['_eventSourceMessages'];

/** The browser's two clocks differ a little. Beyond that, the times are of some other clock. */
const earliestMs = -1000;
const latestMs = 24 * 60 * 60 * 1000;

function momentsOf(messages: Messages, startedAt: number | null): Moment[] {
  const offsets = messages.map(({ time = NaN }) => time * 1000 - (startedAt ?? NaN));
  const sound = offsets.every((offset) => offset >= earliestMs && offset <= latestMs);
  let latest = 0;
  return offsets.map((offset) =>
    sound ? (latest = Math.max(latest, Math.round(offset * 10) / 10)) : null,
  );
}

/** The offset just past each event that has data, as the browser would have counted them. */
function eventEnds(body: Uint8Array): number[] {
  const text = Buffer.from(body.buffer, body.byteOffset, body.length).toString('latin1');
  const ends: number[] = [];
  let hasData = false;
  for (const { 0: line, index } of text.matchAll(/[^\n]*\n|[^\n]+/g)) {
    if (line.startsWith('data:')) hasData = true;
    if (!hasData || (line !== '\n' && line !== '\r\n')) continue;
    ends.push(index + line.length);
    hasData = false;
  }
  return ends;
}

/**
 * The body has the exact bytes, and Chrome's list of messages has the times. They are joined
 * where they agree; otherwise the fuller one is used.
 */
export function timedReads(body: Uint8Array, messages: Messages, startedAt: number | null): Read[] {
  const untimed = (bytes: Uint8Array) => (bytes.length > 0 ? [{ atMs: null, bytes }] : []);
  if (messages.length === 0) return untimed(body);

  const moments = momentsOf(messages, startedAt);
  const ends = eventEnds(body);
  if (ends.length === messages.length) {
    const events = moments.map((atMs, index) => ({
      atMs,
      bytes: body.slice(ends[index - 1] ?? 0, ends[index]),
    }));
    return [...events, ...untimed(body.slice(ends.at(-1)))];
  }
  if (ends.length > messages.length || messages.some(({ data }) => data === undefined)) {
    return untimed(body);
  }
  const utf8 = new TextEncoder();
  return messages.map(({ data = '' }, index) => ({
    atMs: moments[index] ?? null,
    bytes: utf8.encode(`data: ${data.replaceAll('\n', '\ndata: ')}\n\n`),
  }));
}
