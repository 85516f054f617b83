import { describe, expect, test } from 'vitest';
import { word } from '#contract/word';
import { buildChatRequest } from '../../protocol/chat-request';
import { chunk, done, sse } from '../../protocol/fixtures/recordings';
import { chromeEntry, chromeMessages, firefoxEntry, harOf, payloads } from '../fixtures/har';
import { turnsOf } from '../fixtures/importing';

const turnOf = async (entry, creator?) => (await turnsOf(harOf([entry], creator)))[0];
const saying = (text) => sse(chunk(text)) + sse(done);

describe('Chrome’s windows-1252', () => {
  test.each(['d’identité', 'في المكتب', '请缴费。', 'Ã© stays'])(
    'is undone for %s',
    async (text) => {
      expect((await turnOf(chromeEntry({ reply: saying(text) }))).answer).toBe(text);
    },
  );

  test('is read by the table of browsers', async () => {
    const content = { mimeType: 'text/event-stream', text: saying('dâ€™identitÃ©') };
    expect((await turnOf(chromeEntry({ response: { content } }))).answer).toBe('d’identité');
  });

  test('goes by the browser even where the file names it last', async () => {
    const answerOf = async (entry, name) =>
      (await turnsOf(JSON.stringify({ log: { entries: [entry], creator: { name } } })))[0].answer;
    const { _initiator, ...bare } = chromeEntry({ reply: saying('é') });
    expect(await answerOf(bare, 'WebInspector')).toBe('é');
    expect(await answerOf({ ...bare, _initiator }, 'Firefox')).toBe('Ã©');
  });

  test('is not assumed of another browser, or of a stream with a charset', async () => {
    const reply = saying('identitÃ©');
    const headers = [{ name: 'content-type', value: 'text/event-stream; charset=utf-8' }];
    expect((await turnOf(firefoxEntry({ reply }), 'Firefox')).answer).toBe('identitÃ©');
    expect((await turnOf(firefoxEntry({ reply, response: { headers } }))).answer).toBe('identitÃ©');
  });
});

describe('the web app’s 300 s', () => {
  const abortedAt = (time, reply, rest = {}) =>
    turnOf({ ...chromeEntry({ reply, response: { _error: 'net::ERR_ABORTED' } }), time, ...rest });

  test.each(['', ': keepalive\n\n'])('end a reply of %j', async (reply) => {
    const { outcome, problem } = await abortedAt(300_020, reply);
    expect([outcome, problem.code]).toEqual(['stalled', 'web-app-gave-up']);
    expect(word(problem.message)).toContain('300 s');
  });

  test('count from the last frame', async () => {
    const [first] = chromeMessages();
    const timed = { _eventSourceMessages: [{ ...first, time: first.time + 60 }] };
    expect((await abortedAt(360_520, sse(payloads[0]), timed)).outcome).toBe('stalled');
    expect((await abortedAt(300_020, sse(payloads[0]), timed)).outcome).toBe('cancelled');
  });

  test('say nothing of a reply that came whole', async () => {
    expect((await abortedAt(300_020, saying('Pay.'))).outcome).toBe('complete');
  });
});

test('a Quick Help question shows its visible text, and is sent again as it was', async () => {
  const body = {
    messages: [{ role: 'user', content: 'List the steps to renew a card.' }],
    userQuestion: 'Renew my card',
    context: { categoryLabel: 'Identity', categoryLabels: ['Identity', 'Fees'] },
  };
  const { question } = await turnOf(chromeEntry({ body }));
  const sent = (changes) =>
    JSON.parse(buildChatRequest({ route: 'backend', question: { ...question, ...changes } }).body);
  expect(question.text).toBe('Renew my card');
  expect(sent({})).toEqual(body);
  expect(sent({ text: 'Renew my passport', category: 'Travel' })).toEqual({
    messages: [{ role: 'user', content: 'Renew my passport' }],
    context: { categoryLabel: 'Travel', categoryLabels: ['Travel'] },
  });
});
