import { describe, expect, test, vi } from 'vitest';
import { demoQuestions } from '#contract/demo';
import { chatRequestSchema } from './chatqna/chat-request';
import { askChatQna } from './chatqna/chatqna';
import { signedInDemo } from './fixtures/demo-client';
import { KnowledgeBase } from './knowledge-base/knowledge-base';
import { createStack } from './stack';

const [question] = demoQuestions;

async function demoWith(fault) {
  const demo = await signedInDemo();
  demo.server.setFault(fault);
  return demo;
}

const answerWith = async (fault, fields = {}) => (await demoWith(fault)).ask(question, fields);

test('a leaked marker is split over frames', async () => {
  const { text, chunks } = await answerWith('leaked-marker');
  expect(text).toContain('|<-MSG->|\nUSER:');
  expect(chunks.filter((chunk) => chunk.includes('|<-MSG->|'))).toEqual([]);
});

test.each([
  ['leaked-json', /\{"id":"chatcmpl-.*"usage":/],
  ['leaked-reasoning', /^<think>\n.+\n<\/think>\n\nYou can/],
  ['leaked-token', /days\.\n<\|end_of_text\|>$/],
  ['no-answer', /^I could not find/],
  ['empty', /^$/],
  ['wrong-language', /^Puede hacer/],
  ['repetition', /( Please ask at your district office\.){20}$/],
])('%s spoils the text, and the stream still ends well', async (fault, pattern) => {
  const { text, envelope, last } = await answerWith(fault);
  expect(text).toMatch(pattern);
  expect([envelope.is_grounded, last.type]).toEqual([true, 'done']);
});

test.each(['/api/queries/stream', '/v1/chatqna'])(
  'cut drops the connection on %s',
  async (path) => {
    const response = await (await demoWith('cut')).post(path, question, { stream: true });
    expect(response.status).toBe(200);
    await expect(response.text()).rejects.toThrow('terminated');
  },
);

test('no-sources keeps the answer and loses its sources, without abstaining', async () => {
  const { text, envelope } = await answerWith('no-sources');
  expect(text).toContain('300');
  expect(envelope).toMatchObject({ source_documents: [], is_grounded: false, abstained: false });
});

test('weak-sources is grounded with a low score', async () => {
  const { envelope } = await answerWith('weak-sources');
  expect(envelope).toMatchObject({ is_grounded: true, retrieval_confidence_score: 0.15 });
});

test('translation-failed leaves the English text', async () => {
  const { translation, last } = await answerWith('translation-failed', {
    context: { language: 'FR' },
  });
  expect([translation, last.translationFailed]).toEqual([undefined, true]);
});

test('changed-figure alters the fee in the translation alone', async () => {
  const { text, translation } = await answerWith('changed-figure', { context: { language: 'FR' } });
  expect(text).toContain('fee of 300 at');
  expect(JSON.stringify(translation)).toContain('frais de 3000 au');
});

test('server-error is a 500 directly, and an error frame through the backend', async () => {
  const { ask, post } = await demoWith('server-error');
  expect((await post('/v1/chatqna', question)).status).toBe(500);
  expect((await ask(question)).frames).toEqual([
    { type: 'error', code: 'STREAM_ERROR', message: 'Request failed with status code 500' },
  ]);
});

test('only-keep-alives is a refusal with status 200 that the backend waits on', async () => {
  const { post, askDirectly } = await demoWith('only-keep-alives');
  expect(await askDirectly(question)).toMatchObject({ error: 'Unauthorized' });
  const { body } = await post('/api/queries/stream', question);
  const { value } = await body.pipeThrough(new TextDecoderStream()).getReader().read();
  expect(value).toMatch(/^(: keepalive\n\n)+$/);
});

describe('on a clock that only counts the delays', () => {
  async function tokenTimes(fault) {
    const stack = createStack(new KnowledgeBase('demo'), { pace: 1, fault });
    let now = 0;
    vi.spyOn(stack, 'wait').mockImplementation(async (ms) => void (now += ms));
    const times = [];
    await askChatQna(stack, chatRequestSchema.parse({ messages: question }), {
      parent: stack.telemetry.continueTrace(),
      onToken: () => times.push(now),
    });
    return times;
  }

  test('a good answer starts after half a second and takes about two and a half', async () => {
    const times = await tokenTimes('none');
    expect(times[0] / 1000).toBeCloseTo(0.5, 1);
    expect(times.at(-1) / 1000).toBeCloseTo(2.5, 0);
  });

  test('slow starts after more than 8 s', async () => {
    expect((await tokenTimes('slow'))[0]).toBeGreaterThan(8000);
  });

  test('long-pause has one gap of over 5 s', async () => {
    const times = await tokenTimes('long-pause');
    expect(times.filter((time, index) => time - times[index - 1] > 5000)).toHaveLength(1);
  });

  test('buffered delivers everything at once', async () => {
    const times = await tokenTimes('buffered');
    expect(times.length).toBeGreaterThan(20);
    expect(new Set(times).size).toBe(1);
  });
});

test('raw scores are passed on unclamped', async () => {
  expect((await answerWith('raw-scores')).envelope.confidence_score).toBeGreaterThan(1);
});

test('a model that dies in mid-answer leaves its text, then “aborted”', async () => {
  const { server, post } = await signedInDemo({ pace: 0.1 });
  let body = '';
  const response = await post('/api/queries/stream', question);
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    body += text;
    server.setServiceRunning('vllm', false);
  }
  expect(body).toMatch(/"chunk".*"message":"aborted","code":"CHATQNA_STREAM_ERROR"\}\n\n$/s);
});
