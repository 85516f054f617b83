import { STATUS_CODES } from 'node:http';
import { curlStart } from '#contract/importing';
import type { Recording, ResponseHead } from '#contract/recording';
import { parseJson } from '../protocol/json-value';
import { readWholeBody } from '../protocol/read-whole-body';
import { requestAbove } from './curl/read-curl';
import { headerOfLine, safeHeaders } from '../protocol/drop-credentials';

// Lines end at line feeds alone: JavaScript's `m` flag would also end one at U+2028, inside a frame.

/** A line that only a chat stream has. A bare `data:` is also YAML. */
const tellingLine = /(?<=^|\n)[ \t]*(?:data: ?(?:b?['"]|\{|\[DONE\])|: ?keep-?alive)/;
const streamLine = /(?<=^|\n)[ \t]*(?:data|event|id|retry)?:/;
const endLine = /^[ \t]*data: ?(?:\[DONE\]|\{ ?"type": ?"done")/;
const otherLine = /(?<=^|\n)(?!(?:data|event|id|retry)?:)[^\n]+\n?/g;

/** From `curl -i`, or with `< ` before each line, from `curl -v`. */
const statusLine = /(?<=^|\n)[ \t]*(?:< )?HTTP\/[\d.]+ (\d{3})\b[^\n]*/g;
const headEnd = /\n[ \t]*<?[ \t]*(?:\n|$)|\n(?=[ \t]*(?:data:|: ?keep))|$/;

/**
 * The frames alone: what a terminal adds between and after them may hold a token. Editors add and
 * remove blank lines at the end, so those say nothing about whether the last frame is whole.
 */
function framesIn(text: string): string {
  const frames = text
    .replace(/(?<=^|\n)[ \t]+/g, '')
    .replace(otherLine, '')
    .trimEnd();
  // Tickets and chat tools swallow blank lines, which would join all frames into one.
  const lostBlankLines = !frames.includes('\n\n');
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

/** A body ends where cURL's own remarks or the next command begin, unless they are its words. */
function withoutChatter(text: string): string {
  const body = text.replace(/^(?:[{}] \[\d+ bytes data\]\n|\* [^\n]*\n){1,100}/, '');
  if (parseJson(body) !== undefined) return body;
  const [firstLine = ''] = body.split('\n', 1);
  // With no line feed after JSON, the next prompt follows on its line.
  const json = firstLine.slice(0, firstLine.lastIndexOf('}') + 1);
  if (parseJson(json) !== undefined) return json;
  return body.replace(/(?:\* Connection #|\n[*>] |\bcurl[: ]).*/s, '');
}

function readRun(text: string): Recording | null {
  const isStream = /^\s*data:./.test(text) || tellingLine.test(text);
  const framesStart = isStream ? text.search(streamLine) : text.length;
  const found = lastHead(text.slice(0, framesStart));
  const above = text.slice(0, found?.start ?? framesStart);
  if (isStream) return recordingOf(above, found?.head ?? null, framesIn(text.slice(framesStart)));
  if (found) return recordingOf(above, found.head, withoutChatter(text.slice(found.end)));
  if (isWholeReply(text)) return recordingOf('', null, text);

  const jsonStart = text.lastIndexOf('\n{"') + 1;
  const body = withoutChatter(text.slice(jsonStart));
  const followsCommand = jsonStart > 0 && curlStart.test(text.slice(0, jsonStart));
  return followsCommand && isWholeReply(body)
    ? recordingOf(text.slice(0, jsonStart), null, body)
    : null;
}

/** A copy of a terminal, or a file that was appended to, holds one run of cURL after another. */
function* runsIn(text: string): Generator<string> {
  let [start, hasFrames] = [0, false];
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    const isFrame = /^[ \t]*data:/.test(line);
    const beginsRun =
      hasFrames && !isFrame && (line.search(statusLine) === 0 || curlStart.test(line));
    // An end frame that is sent twice is no run of its own.
    const repeatsEnd =
      start > 0 && !hasFrames && endLine.test(line) && !text.slice(start, index).trim();
    hasFrames ||= isFrame;
    if (!beginsRun && !endLine.test(line)) continue;
    const end = beginsRun ? index : index + line.length;
    if (!repeatsEnd) yield text.slice(start, end);
    [start, hasFrames] = [end, false];
  }
  // Frames that trail an end frame, with no command, head or end of their own, are none either.
  const rest = text.slice(start);
  if (start === 0 || !/^\s*(?:data)?:/.test(rest)) yield rest;
}

/** Replies as cURL prints them, each perhaps with its head and its command. */
export function* readRawReplies(saved: string): Generator<Recording> {
  // Mail and web pages indent with no-break spaces.
  const text = saved.replace(/\r\n?/g, '\n').replace(/(?<=^|\n)[ \t\u00a0]+(?=data:|\n)/g, '');
  for (const run of runsIn(text)) {
    const recording = readRun(run);
    if (recording) yield recording;
  }
}
