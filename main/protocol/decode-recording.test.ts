import { worded } from '#contract/fixtures/worded';
import { limits } from '#contract/limits';
import { describe, expect, test } from 'vitest';
import { decodeRecording } from './decode-recording';
import {
  bytesOf,
  chunk,
  done,
  metadata,
  recordingOf,
  recordingOfFrames,
  splitAt,
  sse,
  streamCase,
} from './fixtures/recordings';

const decode = (body, rest = {}) => {
  const turn = decodeRecording(recordingOf(body, rest));
  return { ...turn, problem: worded(turn.problem) };
};
const served = (status, body, headers = {}) =>
  decode(body, { response: { status, headers, atMs: null } });
const ended = (kind, body, problem?) => decode(body, { ending: { kind, atMs: null, problem } });
const envelopeOf = (keys) => decode(sse(metadata(keys))).envelope;
const page = '<!doctype html>\n<title>GENIE.AI</title>\n<script>\ndata: [DONE]\n\n</script>';

describe('a reply that is refused', () => {
  test.each([
    [302, '', 'redirected'],
    [400, '{"message":"No","code":"UNSUPPORTED_LANGUAGE"}', 'unsupported-language'],
    [400, '', 'bad-request'],
    [400, '<html><title>400 Request Header Or Cookie Too Large</title>', 'token-too-large'],
    [431, '', 'token-too-large'],
    [401, '{"error":"TOKEN_EXPIRED","message":"Expired"}', 'unauthorized'],
    [401, '{"error":"TOKEN_INVALID","message":"Token validation failed"}', 'unauthorized'],
    [401, '{"detail":"Token validation failed"}', 'token-rejected'],
    [403, page, 'forbidden'],
    [404, '{"detail":"Not Found"}', 'not-found'],
    [407, '', 'proxy-sign-in'],
    [413, page, 'request-too-large'],
    [418, '{"response":"Tea"}', 'http-error'],
    [422, '{"detail":[{"msg":"Field required"}]}', 'bad-request'],
    [422, '{"detail":{"error":"translation_input_too_long"}}', 'translation-too-long'],
    [500, sse('[DONE]'), 'server-error'],
    [501, '{"error":"STREAMING_DISABLED"}', 'streaming-disabled'],
    [502, page, 'bad-gateway'],
    [503, '{"detail":"llm_unavailable"}', 'model-unavailable'],
    [503, '{"detail":"Authentication provider unavailable"}', 'keycloak-unavailable'],
    [503, '{"detail":{"error":"condense_failed","message":"x"}}', 'follow-up-failed'],
    [504, '{"error":"CHATQNA_UNAVAILABLE"}', 'chatqna-unavailable'],
    [504, '', 'gateway-timeout'],
  ])('%i %j is %s', (status, body, code) => {
    const { outcome, problem, answer } = served(status, body);
    expect({ outcome, answer, code: problem.code }).toEqual({
      outcome: 'failed',
      answer: '',
      code,
    });
    expect(problem.message).toContain(`HTTP ${status}`);
  });

  test.each([
    ['30', 'Wait 30 s, then ask again.'],
    ['Fri, 18 Dec 2026 14:02:00 GMT', 'Wait until Fri, 18 Dec 2026 14:02:00 GMT, then ask again.'],
    [undefined, 'Wait a minute, then ask again.'],
  ])('429 with Retry-After %s says how long to wait', (wait, nextStep) => {
    expect(
      served(429, '{"message":"API rate limit exceeded"}', { 'retry-after': wait }).problem,
    ).toEqual({
      code: 'rate-limited',
      message: 'The rate limit was reached (HTTP 429): “API rate limit exceeded”.',
      nextStep,
    });
  });

  test('is quoted briefly and without control characters, and kept whole as a frame', () => {
    const body = `\u001b[2Jbad\n${'x'.repeat(5000)}`;
    const { problem, frames } = served(500, body);
    expect(problem.message).not.toMatch(/\p{Cc}/u);
    expect(problem.message.length).toBeLessThan(300);
    expect(frames).toMatchObject([{ kind: 'error', raw: body }]);
  });
});

describe('with no telling status, the content decides', () => {
  test.each([
    [page, 'failed', 'web-page'],
    ['{"error":"Unauthorized","message":"Token validation failed"}', 'failed', 'token-rejected'],
    ['Internal Server Error', 'failed', 'error-reply'],
    ['{"status":"ok"}', 'failed', 'not-a-chat-reply'],
    ['[1]', 'failed', 'not-a-chat-reply'],
    [
      sse({ type: 'error', message: 'Request failed with status code 401' }),
      'failed',
      'token-rejected',
    ],
    [sse({ error: { message: 'out of memory', code: 500 } }), 'failed', 'error-reply'],
    ['{"response":"Pa', 'cut', 'cut'],
    ['', 'cut', 'cut'],
    ['dat', 'cut', 'cut'],
    [': keepalive\n\n', 'cut', 'only-keep-alives'],
    ['{"response":" "}', 'empty', 'empty-answer'],
  ])('%j is %s (%s)', (body, outcome, code) => {
    expect(decode(body)).toMatchObject({ outcome, problem: { code } });
    expect(served(200, body, { 'content-type': 'text/event-stream' })).toMatchObject({
      outcome,
      problem: { code },
    });
  });

  test('a stream is read whatever its content type, and under a title', () => {
    const body = `Ticket 4821\n\n${sse(chunk('Pay.'))}${sse(done)}`;
    expect(served(200, body, { 'content-type': 'text/html' })).toMatchObject({
      outcome: 'complete',
      answer: 'Pay.',
      queryId: '48213',
    });
  });

  test('the backend’s reply that is not streamed has its query id and envelope', () => {
    const body = JSON.stringify({ queryId: 7, response: 'Pay.', metadata: metadata() }, null, 2);
    expect(served(201, body)).toMatchObject({
      outcome: 'complete',
      dialect: 'json',
      queryId: '7',
      envelope: { confidence: 0.91 },
    });
  });
});

describe('endings', () => {
  const begun = sse(chunk('Pay'));

  test.each([
    ['closed', 'cut'],
    ['dropped', 'cut'],
    ['failed', 'failed'],
    ['stalled', 'stalled'],
    ['cancelled', 'cancelled'],
    ['interrupted', 'interrupted'],
  ])('%s is %s and keeps the text, unless the end frame came', (kind, outcome) => {
    expect(ended(kind, begun)).toMatchObject({
      outcome,
      answer: 'Pay',
      problem: { nextStep: expect.any(String) },
    });
    expect(ended(kind, `${begun}data: [DONE]\n`)).toMatchObject({
      outcome: 'complete',
      problem: null,
    });
  });

  test('the recorder’s problem is passed on', () => {
    const problem = { code: 'connection-refused', message: 'Refused.', nextStep: 'Check.' };
    expect(ended('failed', '', problem).problem).toEqual(problem);
    expect(ended('dropped', begun, problem).problem).toEqual(problem);
  });

  test('a stall with only keep-alives names the client id', () => {
    const turn = ended('stalled', streamCase('backend-only-keepalives').bytes);
    expect(turn).toMatchObject({
      outcome: 'stalled',
      keepAlives: 5,
      problem: { nextStep: expect.stringContaining('azp') },
    });
  });

  test('a running turn has no outcome, and no frame that is still arriving', () => {
    expect(decode(`${begun}data: [DO`, { ending: null })).toMatchObject({
      outcome: null,
      problem: null,
      frames: [{ kind: 'text' }],
    });
  });

  test.each(["b' it", String.raw`b'it\'`, '[DON', '{"type":"done"'])(
    'the bytes can end inside %s',
    (raw) => {
      expect(decode(`${begun}data: ${raw}`)).toMatchObject({
        outcome: 'cut',
        answer: 'Pay',
        frames: [{}, { kind: 'partial', raw }],
      });
    },
  );
});

describe('envelopes', () => {
  test('keep unknown keys, and tell an absent self-rating from null', () => {
    expect(envelopeOf({ responseTime: 2140 }).otherKeys).toEqual({ responseTime: 2140 });
    expect(envelopeOf({})).not.toHaveProperty('selfConfidence');
    expect(envelopeOf({ self_confidence: null }).selfConfidence).toBeNull();
  });

  test('read passages, concepts and a null score', () => {
    const rows = [
      { text: 'A passage.', metadata: { file_id: 9, labels: ['Health'], score: 0.5 } },
      { source: 'okf-concept', concept_id: 'c-1', categoryLabel: 'Tax', score: null },
    ];
    expect(envelopeOf({ source_documents: rows }).sources).toStrictEqual([
      { id: '9', score: 0.5, labels: ['Health'], passage: 'A passage.' },
      { id: 'c-1', labels: ['Tax'], concept: true },
    ]);
  });

  test('keep a score outside 0 to 1', () => {
    expect(envelopeOf({ confidence_score: -2.5 })).toMatchObject({ confidence: -2.5, defects: [] });
  });

  test('leave out a bad value, and name it', () => {
    const envelope = envelopeOf({ confidence_score: '0.9' });
    expect(envelope).not.toHaveProperty('confidence');
    expect(worded(envelope.defects)).toEqual(['confidence_score is not a number']);
  });

  test('drop what is nested past the limit, so that the turn can be cloned and printed', () => {
    const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
    const turn = decode(
      sse(`{"type":"metadata","is_grounded":false,"fits":${nested(64)},"deep":${nested(200_000)}}`),
    );
    expect(Object.keys(turn.envelope.otherKeys)).toEqual(['fits']);
    expect(worded(turn.envelope.defects)).toEqual(['deep is nested more than 64 deep']);
    expect(JSON.stringify(structuredClone(turn))).toContain('"grounded":false');
  });
});

describe('limits', () => {
  const first = sse("b'Pay'");
  const frameOfSize = (size) => sse(`b'${'a'.repeat(size - sse("b''").length)}'`);
  const inReads = (text, size) => {
    const bytes = bytesOf(text);
    const offsets = Array.from({ length: bytes.length / size }, (_, index) => index * size);
    const { outcome, problem, frames } = decode('', { reads: splitAt(bytes, offsets) });
    return { outcome, message: problem?.message, frames: frames.length };
  };

  test.each([Infinity, 65_521])('a frame may have 4 MiB and no more, in reads of %d', (size) => {
    const reply = (frame) => inReads(first + frame + sse('[DONE]'), size);
    const refused = { outcome: 'failed', message: expect.stringContaining('4 MiB'), frames: 1 };
    expect(reply(frameOfSize(limits.frameBytes))).toEqual({ outcome: 'complete', frames: 3 });
    expect(reply(frameOfSize(limits.frameBytes + 1))).toEqual(refused);
    expect(reply(sse(`b'${'€'.repeat(limits.frameBytes / 2)}'`))).toEqual(refused);
    expect(reply(`: ${'a'.repeat(limits.frameBytes)}\n\n`)).toEqual(refused);
  });

  test.each([Infinity, 65_521])('a reply may have 32 MiB and no more, in reads of %d', (size) => {
    expect(inReads(frameOfSize(2 ** 20).repeat(33), size)).toEqual({
      outcome: 'failed',
      message: expect.stringContaining('32 MiB'),
      frames: 32,
    });
  });

  test('a reply may have a million frames and no more', () => {
    const reply = (count) => inReads(sse("b'a'").repeat(count - 1) + sse('[DONE]'), 65_521);
    expect(reply(limits.replyFrames)).toEqual({ outcome: 'complete', frames: limits.replyFrames });
    expect(reply(limits.replyFrames + 1)).toEqual({
      outcome: 'failed',
      message: expect.stringContaining('1,000,000 frames'),
      frames: limits.replyFrames,
    });
  }, 30_000);

  test('frames that end in CRLF are counted one by one', () => {
    const reply = (frameOfSize(2 ** 20).repeat(5) + sse('[DONE]')).replaceAll('\n', '\r\n');
    expect(inReads(reply, 65_521).outcome).toBe('complete');
  });
});

test('the question, route and trace id are read back from the request', () => {
  expect(decodeRecording(recordingOfFrames([done]))).toMatchObject({
    question: { text: 'How do I renew my identity card?' },
    route: 'backend',
    traceId: '0af7651916cd43dd8448eb211c80319c',
  });
});
