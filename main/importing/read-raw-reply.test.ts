import { describe, expect, test } from 'vitest';
import { readTurn } from '../analysis/read-turn';
import { chunk, done, recordingOf, sse, streamCases } from '../protocol/fixtures/recordings';
import { probe } from './fixtures/curl-commands';
import { answerText, secret, stream } from './fixtures/har';
import { savedForms, storedText, turnsOf } from './fixtures/importing';

const essence = ({ outcome, answer, envelope, dialect, keepAlives, timing, frames }) => ({
  outcome,
  answer,
  envelope,
  dialect,
  keepAlives,
  timing,
  kinds: frames.map(({ kind }) => kind),
});

test.each(Object.keys(savedForms))('every stream case reads the same saved %s', async (form) => {
  for (const { file, bytes } of streamCases()) {
    const turns = await turnsOf(savedForms[form](Buffer.from(bytes).toString()));
    expect(turns.map(essence), file).toEqual([essence(readTurn(recordingOf(bytes)))]);
  }
});

const head = `HTTP/2 200 \r\ncontent-type: text/event-stream\r\nset-cookie: sid=${secret}\r\n\r\n`;
const verboseHead = `* Connected to genie.example
> POST /api/queries/stream HTTP/1.1
> Authorization: Bearer ${secret}
>
} [80 bytes data]
< HTTP/1.1 200 OK
< Content-Type: text/event-stream
< Set-Cookie: sid=${secret}
<
{ [5 bytes data]
`;
const command = `ana@node-1:~$ ${probe} -H 'Authorization: Bearer ${secret}'\n`;

describe.each([
  ['curl -i', head + stream, 200],
  [
    'curl -i through a proxy',
    `HTTP/1.1 200 Connection established\r\n\r\nHTTP/1.1 100 Continue\r\n\r\n${head}${stream}`,
    200,
  ],
  ['curl -v', `${verboseHead}${stream}* Connection #0 to host genie.example left intact\n`, 200],
  ['a terminal', `${command}${stream}${command}`, undefined],
  [
    'a progress meter',
    `  % Total    % Received\n  0     0    0 --:--:-- \r100   512    0\n${stream}`,
    undefined,
  ],
  ['a ticket', `Ticket 4821\nThis is what came:\n\n\`\`\`\n${stream}\`\`\`\nRegards`, undefined],
  ['an indented block', stream.replace(/^/gm, '    '), undefined],
  ['swallowed blank lines', stream.replaceAll('\n\n', '\n'), undefined],
  ['blanks at the ends of lines', stream.replaceAll('\n', ' \t\n'), undefined],
])('%s', (_name, text, status) => {
  test.each(['as it is', 'by PowerShell'])('saved %s', async (form) => {
    const saved = savedForms[form](text);
    const [turn] = await turnsOf(saved);
    expect(turn).toMatchObject({
      outcome: 'complete',
      answer: answerText,
      findings: [],
      timing: null,
    });
    expect(turn.response?.status).toBe(status);
    expect(await storedText(saved)).not.toContain(secret);
  });
});

test('the command above a reply gives its question', async () => {
  const [turn] = await turnsOf(command + head + stream);
  expect(turn.question.text).toBe('Where do I pay land tax?');
  expect(turn.response.headers).toEqual({ 'content-type': 'text/event-stream' });
});

test('each run in a copy of a terminal is a turn', async () => {
  const other = [chunk('Another.'), done].map(sse).join('');
  for (const between of [command, head, command + head, '']) {
    const turns = await turnsOf(between + stream + between + other);
    expect(turns.map(({ answer }) => answer)).toEqual([answerText, 'Another.']);
  }
});

test('what trails an end frame is no turn of its own', async () => {
  for (const trailer of [sse(done), sse(chunk('Late')), ': keepalive\n', 'ana@node-1:~$ ']) {
    expect(await turnsOf(stream + trailer)).toMatchObject([{ answer: answerText }]);
  }
});

test.each([
  ['HTTP/1.1 401 Unauthorized\r\n\r\n{"error":"TOKEN_EXPIRED"}', 'unauthorized'],
  [
    'HTTP/1.1 502 Bad Gateway\r\nServer: nginx\r\n\r\n<html><title>502</title></html>',
    'bad-gateway',
  ],
  ['HTTP/1.1 200 OK\r\n\r\n<!doctype html><title>GENIE</title>', 'web-page'],
  ['HTTP/2 429\r\nretry-after: 30', 'rate-limited'],
  [
    `${verboseHead}{"error":"Unauthorized","message":"Token validation failed"}* Connection #0 left intact\n${command}`,
    'token-rejected',
  ],
  [`${command}{"error":"Unauthorized","message":"Token validation failed"}`, 'token-rejected'],
])('a refusal is explained: %#', async (text, code) => {
  expect(await turnsOf(text)).toMatchObject([{ outcome: 'failed', problem: { code } }]);
  expect(await storedText(text)).not.toContain(secret);
});

test('an answer’s own words are not taken for cURL’s, or for the end of a line', async () => {
  const words = 'Run curl -N, then\u2028wait.';
  const whole = `${head}${JSON.stringify({ response: words })}`;
  for (const text of [sse(chunk(words)) + sse(done), whole]) {
    expect(await turnsOf(text)).toMatchObject([{ outcome: 'complete', answer: words }]);
  }
});
