import { describe, expect, test } from 'vitest';
import { chunk, done, sse } from '../../protocol/fixtures/recordings';
import {
  answerText,
  chatBody,
  chromeEntry,
  chromeMessages,
  firefoxEntry,
  harOf,
  otherEntries,
  payloads,
  safariEntry,
  secret,
  startedAt,
  stream,
} from '../fixtures/har';
import { refusalOf, savedForms, sessionsOf, storedText, turnsOf } from '../fixtures/importing';

const turnOf = async (entry) => (await turnsOf(harOf([entry])))[0];
const withContent = (content, more = {}) => chromeEntry({ response: { content, ...more } });
const times = (turn) => turn.frames.map(({ atMs }) => atMs);

describe.each(Object.entries({ chromeEntry, firefoxEntry, safariEntry }))(
  '%s',
  (_name, entryOf) => {
    test.each(Object.keys(savedForms))('saved %s gives its one chat request', async (form) => {
      const turns = await turnsOf(savedForms[form](harOf([...otherEntries(), entryOf()])));
      expect(turns).toMatchObject([
        {
          outcome: 'complete',
          answer: answerText,
          route: 'backend',
          queryId: '48213',
          startedAt,
          findings: [],
          question: { text: 'How do I renew my identity card?', category: 'Identity' },
          timing: { headersMs: 400, firstTextMs: null, totalMs: 2400 },
        },
      ]);
    });
  },
);

test('credentials are dropped from headers, addresses and the body', async () => {
  const body = {
    ...chatBody('Hello'),
    max_tokens: 9,
    access_token: secret,
    auth: { apiKey: secret },
  };
  const url = `https://ana:${secret}@genie.example/v1/chatqna?sig=${secret}#${secret}`;
  const har = harOf([...otherEntries(), chromeEntry({ url, body })]);
  expect(await storedText(har)).not.toContain(secret);
  const [{ request, question }] = await turnsOf(har);
  expect(request.url).toBe('https://genie.example/v1/chatqna');
  expect(request.headers).toEqual({
    'content-type': 'application/json',
    referer: 'https://genie.example/callback',
  });
  expect(question.overrides).toEqual({ max_tokens: 9 });
  expect(JSON.parse(request.body).sessionId).toBe('web-7');
});

test('each conversation becomes a session, in the order of asking', async () => {
  const har = harOf([
    chromeEntry({ secondsLater: 20, body: chatBody('Passport?', 'Apply.', 'Cost?') }),
    chromeEntry({
      secondsLater: 10,
      url: 'http://opea:8888/v1/chatqna',
      body: { messages: 'Tax?' },
    }),
    chromeEntry({ body: chatBody('Passport?') }),
    chromeEntry({ secondsLater: 30, body: chatBody('Passport?') }),
  ]);
  const sessions = await sessionsOf(har);
  expect(sessions.map(({ session }) => [session.title, session.turns.length])).toEqual([
    ['Passport?', 2],
    ['Tax?', 1],
    ['Passport?', 1],
  ]);
  const keys = sessions.map(({ importKey }) => importKey);
  expect(new Set(keys).size).toBe(3);
  expect((await sessionsOf(har)).map(({ importKey }) => importKey)).toEqual(keys);
});

test('a chat request under a gateway’s own path counts if it streams', async () => {
  const turn = await turnOf(chromeEntry({ url: 'https://gov.example/bot/ask' }));
  expect(turn).toMatchObject({ outcome: 'complete', route: 'direct' });
});

describe('Chrome’s messages', () => {
  const expected = [500, 900, 1300, 1700, 2100];

  test('stand in for a body that was not saved', async () => {
    const turn = await turnOf({
      ...withContent({ size: 999 }),
      _eventSourceMessages: chromeMessages(),
    });
    expect(turn).toMatchObject({ outcome: 'complete', answer: answerText });
    expect(turn.timing).toMatchObject({ firstTextMs: 500, envelopeMs: 1700, totalMs: 2100 });
    expect(times(turn)).toEqual(expected);
  });

  test('give a body its times even when sanitised, and its keep-alives stay', async () => {
    const entry = chromeEntry({ reply: `: keepalive\n\n${stream}` });
    const turn = await turnOf({
      ...entry,
      _eventSourceMessages: chromeMessages({ sanitised: true }),
    });
    expect(turn).toMatchObject({ answer: answerText, keepAlives: 1 });
    expect(times(turn)).toEqual(expected);
  });

  test('give no times where they do not match the body, or are of another clock', async () => {
    const fewer = chromeMessages().slice(2);
    const uptime = chromeMessages().map((message, index) => ({ ...message, time: 5000 + index }));
    for (const _eventSourceMessages of [fewer, uptime]) {
      const turn = await turnOf({ ...chromeEntry(), _eventSourceMessages });
      expect(turn.answer).toBe(answerText);
      expect(times(turn)).toEqual(expected.map(() => null));
    }
  });
});

const half = payloads.slice(0, 2).map(sse).join('');

test.each([
  ['no text', withContent({ size: 220 }), 'failed', 'body-not-saved'],
  [
    'Firefox’s comment',
    withContent({ size: -1, comment: 'Response bodies are not included.' }),
    'failed',
    'body-not-saved',
  ],
  ['an empty text with a size', withContent({ size: 220, text: '' }), 'failed', 'body-not-saved'],
  [
    'sanitised messages alone',
    { ...withContent({ size: 220 }), _eventSourceMessages: chromeMessages({ sanitised: true }) },
    'failed',
    'body-not-saved',
  ],
  ['a truly empty body', withContent({ size: 0, text: '' }), 'cut', 'cut'],
  [
    'a body past Firefox’s limit',
    withContent({ size: 2_000_000, text: half }),
    'cut',
    'body-partly-saved',
  ],
  ['a stream that ended early', chromeEntry({ reply: half }), 'cut', 'cut'],
  [
    'a broken connection',
    withContent({ text: half }, { _error: 'net::ERR_HTTP2_PROTOCOL_ERROR' }),
    'cut',
    'browser-connection-broke',
  ],
  [
    'a stop by the page',
    withContent({ text: half }, { _error: 'net::ERR_ABORTED' }),
    'cancelled',
    'browser-cancelled',
  ],
  [
    'a hang-up after the end',
    withContent({ text: stream }, { _error: 'net::ERR_ABORTED' }),
    'complete',
    undefined,
  ],
  [
    'no reply',
    withContent({ size: 0 }, { status: 0, _error: 'net::ERR_FAILED' }),
    'failed',
    'browser-got-no-reply',
  ],
  ['a refusal with no body', withContent({ size: 150 }, { status: 502 }), 'failed', 'bad-gateway'],
  [
    'text wrongly marked as base64',
    withContent({ text: stream, encoding: 'base64' }),
    'complete',
    undefined,
  ],
])('%s', async (_name, entry, outcome, code) => {
  const turn = await turnOf(entry);
  expect([turn.outcome, turn.problem?.code]).toEqual([outcome, code]);
});

test('times and a request body that the browser lacks are not made up', async () => {
  const entry = safariEntry();
  const request = { ...entry.request, postData: undefined };
  const turn = await turnOf({
    ...entry,
    request,
    startedDateTime: '',
    time: 0,
    timings: { receive: 0 },
  });
  expect(turn).toMatchObject({ answer: answerText, question: null, startedAt: null, timing: null });
});

test('a HAR file with no chat request says so', async () => {
  const foreign = chromeEntry({ url: 'file:///api/queries/stream' });
  expect((await refusalOf(harOf([...otherEntries(), foreign, null]))).message).toBe(
    'ticket.txt is a HAR file with 7 requests, but no chat request.',
  );
});

test('a large file is read in pieces, whatever falls on their edges', async () => {
  const script = chromeEntry({ method: 'GET', reply: 'é€😀"\\'.repeat(30_000) });
  const long = '“é” 😀 '.repeat(30_000);
  const har = harOf([script, chromeEntry({ reply: sse(chunk(long)) + sse(done) }), script]);
  for (const form of ['as it is', 'by PowerShell']) {
    expect((await turnsOf(savedForms[form](har)))[0].answer === long).toBe(true);
  }
});

test('a HAR file that is cut off, damaged or endlessly nested says so', async () => {
  const har = harOf([chromeEntry(), chromeEntry()]);
  const files = [
    har.slice(0, -100),
    har.replace('2400', '24oo'),
    `{"log":{"entries":${'['.repeat(5000)}`,
  ];
  expect((await Promise.all(files.map(refusalOf))).map(({ message }) => message)).toEqual([
    'ticket.txt is a HAR file that is cut off after 1 request.',
    'ticket.txt is a HAR file that is damaged after 0 requests.',
    'ticket.txt is a HAR file that is damaged after 0 requests.',
  ]);
});
