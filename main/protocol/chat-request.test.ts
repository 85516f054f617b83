import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readChatRequest } from './chat-request';
import { anyText } from './fixtures/arbitraries';
import { requestOf } from './fixtures/recordings';

const question = {
  text: 'And the fee?',
  history: [
    { role: 'user', content: 'How?' },
    { role: 'assistant', content: 'So.' },
  ],
  language: 'fr',
  category: 'Identity',
  serviceLabels: ['Renewal'],
  overrides: { k: 8, top_n: 2, temperature: 0.5 },
};
const conversation = {
  messages: [...question.history, { role: 'user', content: 'And the fee?' }],
  context: {
    categoryLabel: 'Identity',
    categoryLabels: ['Identity'],
    serviceLabels: ['Renewal'],
    language: 'FR',
  },
};

describe('building', () => {
  test('the backend gets a session id and no overrides', () => {
    const { url, headers, body } = requestOf(question);
    expect(url).toBe('https://genie.example/api/queries/stream');
    expect(headers.traceparent).toBe('00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
    expect(JSON.parse(body)).toEqual({ ...conversation, sessionId: 'session-1' });
    expect(requestOf({ stream: false }).url).toBe('https://genie.example/api/queries');
  });

  test('ChatQnA gets overrides both flat and nested', () => {
    const { url, body } = requestOf(question, 'direct');
    expect(url).toBe('https://genie.example/v1/chatqna');
    expect(JSON.parse(body)).toEqual({
      ...conversation,
      ...question.overrides,
      stream: true,
      retriever_parameters: { k: 8 },
      reranker_parameters: { top_n: 2 },
    });
  });
});

describe('reading', () => {
  const read = (body, path = '/v1/chatqna') =>
    readChatRequest({
      url: `https://genie.example${path}`,
      headers: {},
      body: JSON.stringify(body),
    });

  test('gives back any question that was built', () => {
    const filled = anyText.map((text) => `a${text}`);
    const questions = fc.record({
      text: filled,
      history: fc.array(
        fc.record({ role: fc.constantFrom('system', 'user', 'assistant'), content: anyText }),
      ),
      language: fc.constantFrom(null, 'EN', 'MAN'),
      category: fc.option(filled),
      serviceLabels: fc.array(anyText),
      stream: fc.boolean(),
      overrides: fc.record(
        { k: fc.integer({ min: 1 }), top_p: fc.constant(0) },
        { requiredKeys: [] },
      ),
    });
    fc.assert(
      fc.property(questions, fc.constantFrom('backend', 'direct'), (asked, route) => {
        expect(readChatRequest(requestOf(asked, route))).toEqual({
          route,
          traceId: '0af7651916cd43dd8448eb211c80319c',
          question: { ...asked, overrides: route === 'direct' ? asked.overrides : {} },
        });
      }),
    );
  });

  test.each([
    [{ messages: 'Why?' }, { text: 'Why?', history: [], stream: true, language: null }],
    [
      { text: 'Why?', language: 'auto' },
      { text: 'Why?', language: null },
    ],
    [
      { messages: [{ role: 'user', content: 'Hidden prompt' }], userQuestion: 'Why?' },
      { text: 'Why?', history: [] },
    ],
    [
      { messages: [{ role: 'USER', content: [{ type: 'text', text: 'Why?' }] }, null] },
      { text: 'Why?' },
    ],
    [
      { messages: 'Why?', language: 'sw', context: { categoryLabels: ['Tax'] } },
      { language: 'SW', category: 'Tax' },
    ],
  ])('%j', (body, expected) => {
    expect(read(body).question).toMatchObject(expected);
  });

  test('keeps the valid overrides, flat before nested', () => {
    const body = {
      messages: 'Why?',
      k: 2,
      top_n: -1,
      retriever_parameters: { k: 9, enable_traversal: true },
    };
    expect(read(body).question.overrides).toEqual({ k: 2, enable_traversal: 'true' });
  });

  test('finds the route under a prefix, and before a query string', () => {
    expect(read({ text: 'Why?' }, '/genie/api/queries/?x=1')).toMatchObject({
      route: 'backend',
      traceId: null,
      question: { stream: false },
    });
  });

  test.each([
    [{ rating: 1, text: 'Bad' }, '/api/queries/48213/feedback'],
    [{ messages: [] }, '/v1/chatqna'],
    [[], '/v1/chatqna'],
  ])('%j to %s is no chat request', (body, path) => {
    expect(read(body, path)).toBeNull();
  });
});
