import { STATUS_CODES } from 'node:http';
import type { Recording, ResponseHead } from '#contract/recording';
import { readWholeBody } from '../protocol/read-whole-body';
import { requestAbove } from './curl/read-curl';
import { headerOfLine, safeHeaders } from './drop-credentials';

// Lines end at line feeds alone: JavaScript's `m` flag would also end one at U+2028, inside a frame.

/** A line that only a chat stream has. A bare `data:` is also YAML. */
const tellingLine = /(?<=^|\n)[ \t]*(?:data: ?(?:b?['"]|\{|\[DONE\])|: ?keep-?alive)/;
const streamLine = /(?<=^|\n)[ \t]*(?:data|event|id|retry)?:/;
const otherLine = /(?<=^|\n)(?!(?:data|event|id|retry)?:)[^\n]+\n?/g;

/** From `curl -i`, or with `< ` before each line, from `curl -v`. */
const statusLine = /(?<=^|\n)[ \t]*(?:< )?HTTP\/[\d.]+ (\d{3})\b[^\n]*/g;
const headEnd = /\n[ \t]*<?[ \t]*(?:\n|$)|\n(?=[ \t]*(?:data:|: ?keep))|$/;

/** The frames alone. What a terminal adds between and after them may hold a token. */
function framesIn(text: string): string {
  const frames = text.replace(/(?<=^|\n)[ \t]+/g, '').replace(otherLine, '');
  // Tickets and chat tools swallow blank lines, which would join all frames into one.
  const lostBlankLines = !frames.trim().includes('\n\n');
  return lostBlankLines ? frames.replace(/\n(?=[^\n])/g, '\n\n') : frames;
}

/** The last head counts: those before it are a proxy's, a redirect's or a `100 Continue`. */
function lastHead(text: string): { head: ResponseHead; start: number; end: number } | null {
  let status: RegExpExecArray | undefined;
  for (status of text.matchAll(statusLine));
  if (!status) return null;
  const rest = text.slice(status.index);
  const { index = 0, 0: gap = '' } = headEnd.exec(rest) ?? {};
  const lines = rest.slice(0, index).split('\n', 1000);
  const headers = safeHeaders(lines.flatMap((line) => headerOfLine(line.replace(/^\s*< /, ''))));
  return {
    head: { status: Number(status[1]), headers, atMs: null },
    start: status.index,
    end: status.index + index + gap.length,
  };
}

/** A reply that was not streamed: an answer or an error in JSON, or a bare status text. */
function isWholeReply(text: string): boolean {
  const body = text.trim();
  if (!body.startsWith('{')) return Object.values(STATUS_CODES).includes(body);
  return ['text', 'error'].includes(readWholeBody(body, false).kind);
}

function recordingOf(above: string, response: ResponseHead | null, body: string): Recording {
  return {
    startedAt: null,
    request: requestAbove(above),
    response,
    reads: body === '' ? [] : [{ atMs: null, bytes: new TextEncoder().encode(body) }],
    ending: { kind: 'closed', atMs: null },
  };
}

/** A reply as cURL prints it, perhaps with its head and its command. Null where the text is none. */
export function readRawReply(saved: string): Recording | null {
  const text = saved.replace(/\r\n?/g, '\n');
  const isStream = /^\s*data:./.test(text) || tellingLine.test(text);
  const framesStart = isStream ? text.search(streamLine) : text.length;
  const found = lastHead(text.slice(0, framesStart));
  const above = text.slice(0, found?.start ?? framesStart);

  if (isStream) return recordingOf(above, found?.head ?? null, framesIn(text.slice(framesStart)));
  if (found) return recordingOf(above, found.head, withoutChatter(text.slice(found.end)));
  return isWholeReply(text) ? recordingOf('', null, text) : null;
}

/** A body ends where cURL's own remarks or the next command begin. */
const withoutChatter = (body: string) =>
  body
    .replace(/^(?:[{}] \[\d+ bytes data\]\n|\* [^\n]*\n){1,100}/, '')
    .replace(/(?:\* Connection #|\n[*>] |\bcurl[: ]).*/s, '');
